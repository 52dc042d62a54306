package classapi_test

import (
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/vivarium/vivarium/internal/class"
	"github.com/vivarium/vivarium/internal/expedition"
	"github.com/vivarium/vivarium/internal/server"
	"github.com/vivarium/vivarium/internal/server/classapi"
	"github.com/vivarium/vivarium/internal/server/wildsapi"
)

func TestATeacherManagesAClass(t *testing.T) {
	school := open(t, server.Options{})
	teacher := school.teacher()
	task := teacher.set(class.Problem, "test-cross", 3)
	ada, ben := teacher.enrol("Ada"), teacher.enrol("Ben")
	joining := classapi.Joining{Code: teacher.board().Code, Name: " ada "}
	school.browser().wantRefusal("/class/join", joining, http.StatusConflict, "already called Ada")
	teacher.wantRefusal("/teach/class/pupils/"+ben.id, classapi.Naming{Name: "ADA"}, http.StatusConflict, "already called Ada")
	teacher.do("/teach/class/pupils/"+ada.id, classapi.Naming{Name: "Ada L."})
	teacher.do("/teach/class", classapi.Settings{Joinable: new(false)})
	school.browser().wantRefusal("/class/join", joining, http.StatusBadRequest, "takes no new pupils")
	want(t, "Ada's name", ada.places()[0].Pupil.Name, "Ada L.")

	answers := classapi.Answers{Try: 1, Answers: teacher.key(task)}
	teacher.amend(task, class.Closed)
	ada.wantRefusal(answerPath(task), answers, http.StatusBadRequest, "closed")
	teacher.amend(task, class.Open)
	ada.do(answerPath(task), answers)
	teacher.amend(task, class.Released)
	ben.wantRefusal(answerPath(task), answers, http.StatusBadRequest, "closed")
	teacher.wantRefusal("/teach/class/tasks/"+task, class.Amendment{State: class.Open}, http.StatusBadRequest, "has been released")

	next := teacher
	next.secret = ask[classapi.Made](teacher.browser, "/teach/class/reuse", classapi.Naming{Name: "Year 11"}).Secret
	board := next.board()
	want(t, "the next class", fmt.Sprint(len(board.Rows), board.Class.Joinable, board.Tasks[0].Terms, board.Tasks[0].State), "0 true {problem test-cross true 3 Test cross}open")

	teacher.do("/teach/class/pupils/"+ben.id+"/delete", nothing)
	want(t, "Ben's classes", len(ben.places()), 0)
	teacher.do("/teach/class/delete", nothing)
	want(t, "Ada's classes", len(ada.places()), 0)
	teacher.wantRefusal("/teach/class", nil, http.StatusNotFound, "deleted")
	want(t, "the next class's name", next.board().Class.Name, "Year 11")
}

func TestStartingAnExpeditionOverTakesATry(t *testing.T) {
	teacher := open(t, server.Options{}).teacher()
	task := teacher.set(class.Expedition, "thin-ice", 2)
	ada, path := teacher.enrol("Ada"), "/wilds/expeditions/class-"+task
	order := func(step *expedition.Step) wildsapi.Order {
		return wildsapi.Order{Version: ask[wildsapi.Bench](ada.browser, path, nil).Version, Step: step}
	}
	cross := &expedition.Step{Tool: expedition.Cross, Other: 1}
	ada.do(path+"/move", order(cross))
	ada.do(path+"/start-over", order(nil))
	ada.do(path+"/move", order(cross))
	ada.wantRefusal(path+"/start-over", order(nil), http.StatusBadRequest, "none left")
	want(t, "what the board says", teacher.board().Rows[0].Cells[0].Note, "1 move, try 2")
	want(t, "the moves in her own Wilds", ask[wildsapi.Bench](ada.browser, "/wilds/expeditions/thin-ice", nil).Moves, 0)

	e, _ := expedition.Find("thin-ice")
	want(t, "the hints before release", ask[wildsapi.Bench](ada.browser, path, nil).HintsLeft, len(e.Hints)-1)
	teacher.amend(task, class.Released)
	want(t, "the hints after it", ask[wildsapi.Bench](ada.browser, path, nil).HintsLeft, len(e.Hints))
}

func TestTheInvitationGivesAnAddressThatOthersCanReach(t *testing.T) {
	for address, options := range map[string]server.Options{
		"https://life.example.org/class": {BaseURL: &url.URL{Scheme: "https", Host: "life.example.org"}},
		"http://192.168.1.20:3001/class": {Neighbours: []string{"http://192.168.1.20:3001"}},
		"http://127.0.0.1:":              {},
	} {
		teacher := open(t, options).browser()
		// A secure cookie is not sent back over plain HTTP, and a teacher needs none.
		teacher.secret = ask[classapi.Made](teacher, "/teach/classes", classapi.Naming{Name: "Year 10"}).Secret
		invitation := ask[classapi.Invitation](teacher, "/teach/class/invitation", nil)
		if !strings.HasPrefix(invitation.Ways[0].Address, address) || invitation.Local != strings.Contains(address, "127") {
			t.Errorf("the address is %s, and local is %v; want %s", invitation.Ways[0].Address, invitation.Local, address)
		}
	}
}
