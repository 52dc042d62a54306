package classapi_test

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/cookiejar"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/vivarium/vivarium/internal/class"
	"github.com/vivarium/vivarium/internal/config"
	"github.com/vivarium/vivarium/internal/lab"
	"github.com/vivarium/vivarium/internal/server"
	"github.com/vivarium/vivarium/internal/server/classapi"
	"github.com/vivarium/vivarium/internal/server/labapi"
	"github.com/vivarium/vivarium/internal/store/storetest"
)

// school is a whole public server, since classwork passes through the gate, the Lab and the Wilds.
type school struct {
	t   *testing.T
	url string
}

func open(t *testing.T, options server.Options) school {
	if options.Store == nil {
		options.Store = storetest.New(t)
	}
	options.Public, options.Page, options.Config = true, fstest.MapFS{}, config.NewWatcher(config.Paths{})
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	ctx, stop := context.WithCancel(t.Context())
	ended := make(chan error)
	go func() { ended <- server.Serve(ctx, listener, options) }()
	t.Cleanup(func() {
		stop()
		if err := <-ended; err != nil {
			t.Error(err)
		}
	})
	return school{t, "http://" + listener.Addr().String()}
}

// browser has cookies of its own, and remembers all that it was sent.
type browser struct {
	school
	client *http.Client
	secret string
	seen   *bytes.Buffer
}

func (s school) browser() browser {
	jar, _ := cookiejar.New(nil)
	client := &http.Client{Jar: jar, Transport: new(http.Transport)}
	s.t.Cleanup(client.CloseIdleConnections)
	return browser{school: s, client: client, seen: new(bytes.Buffer)}
}

// send is a GET if it has no body.
func (b browser) send(path string, body any) (status int, answer []byte) {
	b.t.Helper()
	method, text := http.MethodGet, []byte(nil)
	if body != nil {
		method = http.MethodPost
		text, _ = json.Marshal(body)
	}
	request, _ := http.NewRequestWithContext(b.t.Context(), method, b.url+"/api"+path, bytes.NewReader(text))
	request.Header.Set("Authorization", "Bearer "+b.secret)
	response, err := b.client.Do(request)
	if err != nil {
		b.t.Fatal(err)
	}
	defer response.Body.Close()
	answer, _ = io.ReadAll(io.TeeReader(response.Body, b.seen))
	return response.StatusCode, answer
}

func ask[T any](b browser, path string, body any) (value T) {
	b.t.Helper()
	status, answer := b.send(path, body)
	if err := json.Unmarshal(answer, &value); err != nil || status != http.StatusOK {
		b.t.Fatalf("%s: %d %s (%v)", path, status, answer, err)
	}
	return value
}

func (b browser) do(path string, body any) {
	b.t.Helper()
	ask[any](b, path, body)
}

func (b browser) wantRefusal(path string, body any, status int, reason string) {
	b.t.Helper()
	if got, answer := b.send(path, body); got != status || !strings.Contains(string(answer), reason) {
		b.t.Errorf("%s: %d %.200s, want %d %s", path, got, answer, status, reason)
	}
}

func want[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}

var nothing = struct{}{}

type teacher struct{ browser }

func (s school) teacher() teacher {
	b := s.browser()
	b.secret = ask[classapi.Made](b, "/teach/classes", classapi.Naming{Name: "Year 10"}).Secret
	return teacher{b}
}

func (t teacher) board() classapi.Board { return ask[classapi.Board](t.browser, "/teach/class", nil) }

func (t teacher) set(form class.Form, subject string, tries int) string {
	return ask[class.Task](t.browser, "/teach/class/tasks", class.Terms{Form: form, Subject: subject, Shared: true, Tries: tries}).ID
}

func (t teacher) amend(task string, state class.State) {
	t.do("/teach/class/tasks/"+task, class.Amendment{State: state})
}

func (t teacher) findings(task string) class.Findings {
	return ask[class.Findings](t.browser, "/teach/class/tasks/"+task, nil)
}

func (t teacher) key(task string) (answers []string) {
	for _, mark := range t.findings(task).Sheet.Key.Marks {
		answers = append(answers, mark.Answer)
	}
	return answers
}

type pupil struct {
	browser
	id string
}

func (t teacher) enrol(name string) pupil {
	p := pupil{browser: t.school.browser()}
	p.do("/class/join", classapi.Joining{Code: t.board().Code, Name: name})
	p.id = p.places()[0].Pupil.ID
	return p
}

func (b browser) places() []classapi.Place { return ask[[]classapi.Place](b, "/class", nil) }

// lab is the player's own if the task is empty.
func (b browser) lab(task string) labapi.State { return ask[labapi.State](b, "/lab?work="+task, nil) }

func (b browser) command(task, name string) string {
	return fmt.Sprintf("/lab/do/%s?work=%s&revision=%d", name, task, b.lab(task).Revision)
}

func (b browser) breed(task string, cross lab.Breed) lab.Outcome {
	return ask[labapi.State](b, b.command(task, "breed"), cross).Outcome
}

func answerPath(task string) string { return "/class/work/" + task + "/answer" }
