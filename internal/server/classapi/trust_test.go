package classapi_test

import (
	"bytes"
	"fmt"
	"log/slog"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"

	"github.com/vivarium/vivarium/internal/class"
	"github.com/vivarium/vivarium/internal/lab"
	"github.com/vivarium/vivarium/internal/server"
	"github.com/vivarium/vivarium/internal/server/classapi"
	"github.com/vivarium/vivarium/internal/server/codes"
	"github.com/vivarium/vivarium/internal/server/labapi"
	"github.com/vivarium/vivarium/internal/store"
	"github.com/vivarium/vivarium/internal/store/storetest"
)

func TestNothingGivesAnotherTry(t *testing.T) {
	teacher := open(t, server.Options{}).teacher()
	task := teacher.set(class.Problem, "test-cross", 1)
	ada, key := teacher.enrol("Ada"), teacher.key(task)
	saved := ask[any](ada.browser, "/lab/file", nil)
	study := ada.lab(task).Lab.Studies[0]

	ada.wantRefusal(answerPath(task), classapi.Answers{Try: 1, Answers: key[:1]}, http.StatusBadRequest, "3 questions")
	ada.wantRefusal(answerPath(task), classapi.Answers{Try: 2, Answers: key}, http.StatusConflict, "try")
	var tabs sync.WaitGroup
	for range 4 {
		tab := ada
		tab.seen = new(bytes.Buffer)
		tabs.Go(func() { tab.send(answerPath(task), classapi.Answers{Try: 1, Answers: key}) })
	}
	tabs.Wait()
	want(t, "the hand-ins", len(ask[class.Report](teacher.browser, "/teach/class/tasks/"+task+"/pupils/"+ada.id, nil).Tries), 1)

	ada.do("/lab/file?revision=0", saved)
	ada.do("/class/join", classapi.Joining{Code: teacher.board().Code, Name: "Ada again"})
	ada.wantRefusal("/lab/file?revision=1&work="+task, saved, http.StatusForbidden, "cannot be exported or imported")
	ada.wantRefusal(ada.command(task, "closeStudy"), lab.CloseStudy{Study: study.ID}, http.StatusBadRequest, "not in work for a class")
	ada.wantRefusal(answerPath(task), classapi.Answers{Try: 2, Answers: key}, http.StatusBadRequest, "no tries left")
	want(t, "the number of pupils", len(teacher.board().Rows), 1)
}

func TestNothingHiddenIsSentBeforeRelease(t *testing.T) {
	teacher := open(t, server.Options{}).teacher()
	task := teacher.set(class.Problem, "test-cross", 1)
	ada, working := teacher.enrol("Ada"), teacher.findings(task).Sheet.Key.Working
	study := ada.lab(task).Lab.Studies[0]
	litter := ada.breed(task, study.Crosses[0]).Litter
	ada.do(answerPath(task), classapi.Answers{Try: 1, Answers: teacher.key(task)})
	teacher.amend(task, class.Closed)

	// One query suits every endpoint, and the page's list has them all, so a new one is tried too.
	query := map[string]any{
		"creature": study.Subject, "a": study.Subject, "b": study.Subject, "host": study.Subject, "donor": study.Subject, "size": 1,
		"litter": litter, "litters": []int{litter}, "pen": study.Pen, "study": study.ID, "answers": teacher.key(task), "name": "Mine",
	}
	list, err := os.ReadFile("../../../web/src/lab/endpoints.gen.ts")
	if err != nil {
		t.Fatal(err)
	}
	commands, questions, _ := strings.Cut(string(list), "interface Questions")
	look := func() string {
		ada.seen.Reset()
		endpoint := regexp.MustCompile(`(\w+): \{ takes`)
		for _, name := range endpoint.FindAllStringSubmatch(commands, -1) {
			if name[1] != "cutOpen" || teacher.board().Tasks[0].State != class.Released { // that would leave nobody to look at
				ada.send(ada.command(task, name[1]), query)
			}
		}
		for _, name := range endpoint.FindAllStringSubmatch(questions, -1) {
			ada.send("/lab/ask/"+name[1]+"?work="+task, query)
		}
		for _, path := range []string{"/lab/file?", fmt.Sprint("/lab/csv?litter=", litter), fmt.Sprint("/lab/dna?creature=", study.Subject), "/class?", "/class/work/" + task + "?"} {
			ada.send(path+"&work="+task, nil)
		}
		return ada.seen.String()
	}
	signs := map[string]*regexp.Regexp{
		"DNA": regexp.MustCompile(`[ABCD]{40}`), "a fingerprint": regexp.MustCompile(`"fingerprint":"\w`),
		"the key": regexp.MustCompile(regexp.QuoteMeta(working)), "a mark": regexp.MustCompile(`"points"`), "a gift": regexp.MustCompile(`"code":"\w`),
	}
	for _, released := range []bool{false, true} {
		if released {
			teacher.amend(task, class.Released)
		}
		seen := look()
		for name, sign := range signs {
			want(t, fmt.Sprintf("with release %v, whether %s was sent", released, name), sign.MatchString(seen), released)
		}
	}
	want(t, "the seed that the pupil sees", study.Seed, 0)
}

func TestEachSeesOnlyTheirOwn(t *testing.T) {
	school := open(t, server.Options{})
	ours, theirs := school.teacher(), school.teacher()
	task := ours.set(class.Problem, "test-cross", 1)
	ada, ben, stranger := ours.enrol("Ada"), ours.enrol("Ben"), theirs.enrol("Cy")
	ada.breed(task, ada.lab(task).Lab.Studies[0].Crosses[0])

	want(t, "Ben's litters", len(ben.lab(task).Lab.Litters), 0)
	want(t, "Ada's own litters", len(ada.lab("").Lab.Litters), 0)
	want(t, "whether Ben has seen Ada's name", strings.Contains(ben.seen.String(), "Ada"), false)
	for _, path := range []string{"/lab?work=" + task, "/class/work/" + task, "/wilds/expeditions/class-" + task} {
		stranger.wantRefusal(path, nil, http.StatusNotFound, "not in any class")
	}
	for _, secret := range []string{"", ours.board().Code, ours.board().Class.ID, codes.Hash(ours.secret)} {
		ada.secret = secret
		ada.wantRefusal("/teach/class", nil, http.StatusNotFound, "no class has this link")
	}
	own, work := "/pupils/"+ada.id, "/tasks/"+task
	for path, body := range map[string]any{
		work: nil, work + own: nil, "/tasks/" + theirs.set(class.Problem, "drift", 1) + own: nil, work + own + "/seen": nothing,
		work + "?": class.Amendment{State: class.Released}, work + "/delete": nothing,
		own: classapi.Naming{Name: "X"}, own + "/place": nothing, own + "/delete": nothing,
	} {
		theirs.wantRefusal("/teach/class"+path, body, http.StatusNotFound, "no longer here")
	}
}

func TestSecretsAreNeitherStoredNorLogged(t *testing.T) {
	dir := t.TempDir()
	log, err := os.Create(filepath.Join(dir, "log"))
	if err != nil {
		t.Fatal(err)
	}
	defer log.Close()
	defer slog.SetDefault(slog.Default())
	slog.SetDefault(slog.New(slog.NewTextHandler(log, &slog.HandlerOptions{Level: slog.LevelDebug})))

	school := open(t, server.Options{Store: storetest.Open(t, store.Options{Dir: dir})})
	teacher := school.teacher()
	ada := teacher.enrol("Ada Lovelace")
	personal := ask[classapi.Code](ada.browser, "/me/code", nothing)
	school.browser().do("/me/return", personal)
	place := ask[classapi.Code](teacher.browser, "/teach/class/pupils/"+ada.id+"/place", nothing)

	var kept []byte
	files, _ := filepath.Glob(filepath.Join(dir, "*"))
	for _, file := range files {
		content, _ := os.ReadFile(file)
		kept = append(kept, content...)
	}
	request, _ := http.NewRequest(http.MethodGet, school.url, nil)
	token := ada.client.Jar.Cookies(request.URL)[0].Value
	for text, isKept := range map[string]bool{
		"Ada Lovelace": true, "/api/me/return": true,
		teacher.secret: false, token: false, teacher.board().Code: false, personal.Code: false, place.Code: false,
	} {
		found := bytes.Contains(kept, []byte(text)) || !isKept && bytes.Contains(kept, []byte(codes.Clean(text)))
		want(t, "whether "+text+" is kept", found, isKept)
	}
}

func TestGuessingIsLimitedAndAClassStillGetsIn(t *testing.T) {
	school := open(t, server.Options{Limits: server.Limits{GuessesPerAddress: 30}})
	teacher := school.teacher()
	code, wrong := teacher.board().Code, classapi.Joining{Code: "AAA-AAA", Name: "Someone"}
	guess := func(from func() browser, path string) (allowed int) {
		for ; allowed < 1000; allowed++ {
			if status, _ := from().send(path, wrong); status == http.StatusTooManyRequests {
				break
			}
		}
		return allowed
	}
	joker := school.browser()
	if allowed := guess(func() browser { return joker }, "/class/join"); allowed < 10 || allowed > 15 {
		t.Errorf("one player had %d guesses", allowed)
	}
	joker.wantRefusal("/class/join", classapi.Joining{Code: code, Name: "Joker"}, http.StatusTooManyRequests, "wrong codes")
	for i := range 35 {
		b := school.browser()
		b.wantRefusal("/class/place", wrong, http.StatusNotFound, "no place has that code")
		b.wantRefusal("/class/join", wrong, http.StatusNotFound, "no class has that code")
		b.do("/class/join", classapi.Joining{Code: code, Name: fmt.Sprint("Pupil ", i)})
	}
	if allowed := guess(school.browser, "/me/return"); allowed > 70 {
		t.Errorf("new players at the same address had %d more guesses", allowed)
	}
}

func TestAPersonalCodeCarriesAPlayerAndAPlaceCodeOnlyAPlace(t *testing.T) {
	school := open(t, server.Options{})
	teacher := school.teacher()
	task := teacher.set(class.Problem, "test-cross", 1)
	ada := teacher.enrol("Ada")
	ada.breed(task, ada.lab(task).Lab.Studies[0].Crosses[0])
	origin := ask[labapi.State](ada.browser, ada.command("", "adopt"), lab.Adopt{Species: "bird"}).Lab.Origin
	personal := ask[classapi.Code](ada.browser, "/me/code", nothing)
	want(t, "the code when it is shown again", ask[classapi.Code](ada.browser, "/me/code", nothing), personal)

	ada.do("/me/leave", nothing)
	want(t, "the classes of the browser that was left", len(ada.places()), 0)
	want(t, "the revision of its lab", ada.lab("").Revision, 0)
	home := school.browser()
	home.do("/me/return", classapi.Code{Code: " " + strings.ToLower(personal.Code)})
	want(t, "her lab at home", home.lab("").Lab.Origin, origin)
	want(t, "her litters at home", len(home.lab(task).Lab.Litters), 1)

	again := teacher.enrol("Ada 2")
	place := ask[classapi.Code](teacher.browser, "/teach/class/pupils/"+ada.id+"/place", nothing)
	again.do("/class/place", place)
	want(t, "her place", fmt.Sprint(len(again.places()), again.places()[0].Pupil.Name), "1Ada")
	want(t, "her litters there", len(again.lab(task).Lab.Litters), 1)
	want(t, "the revision of her lab there", again.lab("").Revision, 0)
	want(t, "the classes of her old browser", len(home.places()), 0)
	home.wantRefusal("/class/place", place, http.StatusNotFound, "works once")
}
