package sandboxapi

import (
	"bytes"
	"compress/flate"
	"context"
	"encoding/binary"
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"github.com/vivarium/vivarium/internal/sandbox"
	"github.com/vivarium/vivarium/internal/server/wire"
	"github.com/vivarium/vivarium/internal/store/storetest"
)

// site serves a room, and takes the player from the query.
type site struct {
	*Room
	url string
	t   testing.TB
}

func serve(t testing.TB, options Options) site {
	if options.Store == nil {
		options.Store = storetest.New(t)
	}
	room, mux := New(options), http.NewServeMux()
	room.Routes(mux)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		mux.ServeHTTP(w, r.WithContext(wire.WithPlayer(r.Context(), r.URL.Query().Get("player"))))
	}))
	s := site{room, server.URL + "/api/sandbox/", t}
	t.Cleanup(server.Close)
	t.Cleanup(s.close)
	return s
}

func (s site) close() {
	if err := s.Close(context.Background()); err != nil {
		s.t.Error(err)
	}
}

func (s site) fetch(method, path, body string) (status int, answer string) {
	s.t.Helper()
	request, _ := http.NewRequest(method, s.url+path, strings.NewReader(body))
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		s.t.Fatal(err)
	}
	defer response.Body.Close()
	text, _ := io.ReadAll(response.Body)
	return response.StatusCode, string(text)
}

func (s site) upload(player, text string) {
	s.t.Helper()
	if status, answer := s.fetch(http.MethodPost, "open?player="+player, text); status != http.StatusOK {
		s.t.Fatalf("opening gives %d: %s", status, answer)
	}
}

// page is a stand-in for the browser's end of the socket.
type page struct {
	t        testing.TB
	conn     *websocket.Conn
	seq      int
	warnings []string
	frame
	pixels []byte
}

func (s site) visit(player, name string, view viewport) *page {
	s.t.Helper()
	conn, _, err := websocket.Dial(s.t.Context(), s.url+"live?player="+player+"&page="+name, nil) //nolint:bodyclose // Dial closes it
	if err != nil {
		s.t.Fatal(err)
	}
	conn.SetReadLimit(-1)
	s.t.Cleanup(func() { _ = conn.CloseNow() })
	p := &page{t: s.t, conn: conn}
	p.send(message{View: &view})
	p.until(func() bool { return true })
	return p
}

func around(scale, side int) viewport {
	return viewport{Centre: sandbox.Point{X: "0", Y: "0"}, Scale: scale, Width: side, Height: side}
}

func (p *page) send(m message) {
	p.t.Helper()
	if err := wsjson.Write(p.t.Context(), p.conn, m); err != nil {
		p.t.Fatal(err)
	}
}

// read takes the next frame, without acknowledging it.
func (p *page) read() {
	p.t.Helper()
	kind, data, err := p.conn.Read(p.t.Context())
	if err != nil {
		p.t.Fatal(err)
	}
	if kind == websocket.MessageText {
		p.read()
		return
	}
	end := 4 + binary.BigEndian.Uint32(data)
	p.frame, p.pixels = frame{}, data[end:]
	if err := json.Unmarshal(data[4:end], &p.frame); err != nil {
		p.t.Fatal(err)
	}
	p.warnings = append(p.warnings, p.Warnings...)
}

func (p *page) until(done func() bool) {
	p.t.Helper()
	for {
		p.read()
		p.send(message{Shown: p.Number})
		if done() {
			return
		}
	}
}

func (p *page) do(command sandbox.Command) {
	p.t.Helper()
	p.seq++
	p.send(message{Seq: p.seq, Command: &command})
	p.until(func() bool { return p.Ack >= p.seq })
}

func (p *page) warned(words string) bool {
	return strings.Contains(strings.Join(p.warnings, "\n"), words)
}

// picture writes the last frame's pixels as hexadecimal digits, a row a word.
func (p *page) picture() string {
	packed, err := io.ReadAll(flate.NewReader(bytes.NewReader(p.pixels)))
	if err != nil {
		p.t.Fatal(err)
	}
	bits := 4
	if p.Picture.Scale == 0 {
		bits = 1
	}
	var text []byte
	for i := range p.Picture.Width * p.Picture.Height {
		if i > 0 && i%p.Picture.Width == 0 {
			text = append(text, ' ')
		}
		text = append(text, "0123456789abcdef"[packed[i*bits/8]>>(i*bits%8)&(1<<bits-1)])
	}
	return string(text)
}
