package wildsapi

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"github.com/vivarium/vivarium/internal/lab"
	"github.com/vivarium/vivarium/internal/server/live"
	"github.com/vivarium/vivarium/internal/server/live/livetest"
	"github.com/vivarium/vivarium/internal/server/wire/wiretest"
	"github.com/vivarium/vivarium/internal/store"
	"github.com/vivarium/vivarium/internal/store/storetest"
)

// The creatures of a new lab.
const (
	bunny = 3
	bird  = 4
)

// deadline only stops a broken test from hanging.
const deadline = 90 * time.Second

// site is the Wilds on a server, with a real store whose bookmarks can be put out of reach.
type site struct {
	testing.TB
	*API
	*wiretest.Server
	bookmarks *livetest.Documents
}

func newSite(t testing.TB) site { return siteOn(t, storetest.New(t)) }

func siteOn(t testing.TB, st *store.Store) site {
	api, bookmarks := New(st, live.NewScheduler(live.JobLimits{})), &livetest.Documents{Store: st.Documents}
	api.seats = live.NewSeats(bookmarks, live.Kind{Name: bookmarkDocument})
	return site{t, api, wiretest.Serve(t, api), bookmarks}
}

// call sends ann's GET, or her POST if there is a body, decodes the answer and returns its status.
func (s site) call(path, body string, answer any) int {
	s.Helper()
	request, _ := http.NewRequest(http.MethodGet, wiretest.URL+"/api/wilds"+path, strings.NewReader(body))
	if body != "" {
		request.Method = http.MethodPost
	}
	response, err := s.Client("ann").Do(request)
	if err != nil {
		s.Fatal(err)
	}
	defer response.Body.Close()
	if err := json.NewDecoder(response.Body).Decode(answer); err != nil {
		s.Fatal(err)
	}
	return response.StatusCode
}

func (s site) apply(command lab.Command) lab.Outcome {
	s.Helper()
	_, outcome, err := s.labs.Apply(s.Context(), "ann", command)
	if err != nil {
		s.Fatal(err)
	}
	return outcome
}

// page plays the part of a browser on a trip.
type page struct {
	testing.TB
	ctx      context.Context
	conn     *websocket.Conn
	frame    *Frame // the latest
	watching bool   // it has begun to acknowledge frames
}

func (s site) setOut(player string, creature lab.ID, place string) *page {
	s.Helper()
	return s.setOutWith(player, creature, place, "x")
}

func (s site) setOutWith(player string, creature lab.ID, place, token string) *page {
	s.Helper()
	return s.dial(player, fmt.Sprintf("creature=%d&place=%s&seed=1&trip=%s", creature, place, token))
}

func (s site) try(player, expedition string, creature int) *page {
	s.Helper()
	return s.dial(player, fmt.Sprintf("expedition=%s&creature=%d", expedition, creature))
}

func (s site) dial(player, query string) *page {
	s.Helper()
	ctx, cancel := context.WithTimeout(s.Context(), deadline)
	s.Cleanup(cancel)
	address := wiretest.URL + "/api/wilds/trip?" + query
	conn, _, err := websocket.Dial(ctx, address, &websocket.DialOptions{HTTPClient: s.Client(player)}) //nolint:bodyclose // the library closes it
	if err != nil {
		s.Fatal(err)
	}
	conn.SetReadLimit(-1)
	s.Cleanup(func() { _ = conn.CloseNow() })
	return &page{TB: s.TB, ctx: ctx, conn: conn}
}

func (p *page) send(request Request) { _ = wsjson.Write(p.ctx, p.conn, request) } // a failure shows in the next read

func (p *page) hold(keys ...string) { p.send(Request{Keys: new(append([]string{}, keys...))}) }

func (p *page) read() (Update, error) {
	var update Update
	err := wsjson.Read(p.ctx, p.conn, &update)
	if update.Frame != nil {
		p.frame = update.Frame
	}
	return update, err
}

// await reads and acknowledges frames until an update is the one wanted.
func (p *page) await(wanted func(Update) bool) Update {
	p.Helper()
	for p.watching = true; ; {
		update, err := p.read()
		if err != nil {
			p.Fatal(err)
		}
		if update.Frame != nil {
			p.send(Request{Numbers: live.Numbers{Seen: update.Frame.Number}})
		}
		if wanted(update) {
			return update
		}
	}
}

func (p *page) awaitScene() Update { return p.await(func(u Update) bool { return u.Scene != nil }) }

func (p *page) awaitRefusal(want string) {
	p.Helper()
	for {
		update, err := p.read()
		if update.Frame != nil && p.watching {
			p.send(Request{Numbers: live.Numbers{Seen: update.Frame.Number}})
		}
		if err != nil {
			const forGood = 4001
			if websocket.CloseStatus(err) != forGood || !strings.Contains(err.Error(), want) {
				p.Errorf("closed with %v, want a lasting refusal that says %q", err, want)
			}
			return
		}
	}
}

func (p *page) x() float64 { return p.frame.Poses[len(p.frame.Poses)-1].X }
