package sandboxapi

import (
	"bytes"
	"cmp"
	"compress/flate"
	"encoding/binary"
	"encoding/json"
	"io"
	"strings"
	"testing"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"github.com/vivarium/vivarium/internal/sandbox"
	"github.com/vivarium/vivarium/internal/server/live"
	"github.com/vivarium/vivarium/internal/server/wire/wiretest"
	"github.com/vivarium/vivarium/internal/store/storetest"
)

// site is one process with the room in it.
type site struct {
	*Room
	*wiretest.Server
	t testing.TB
}

func serve(t testing.TB, options Options) site {
	if options.Store == nil {
		options.Store = storetest.New(t)
	}
	options.Jobs = cmp.Or(options.Jobs, live.NewScheduler(live.JobLimits{}))
	room := New(options)
	return site{room, wiretest.Serve(t, room), t}
}

// upload opens a file from a page that then leaves.
func (s site) upload(player, text string) {
	s.t.Helper()
	p := s.visit(player, "upload", around(0, 1))
	p.open(text)
	_ = p.conn.CloseNow()
}

// page is a stand-in for the browser's end of the socket.
type page struct {
	t        testing.TB
	conn     *websocket.Conn
	seq      int
	warnings []string
	frame
	pixels []byte

	lastID  uint32
	uploads map[uint32]string
	files   map[uint32][]byte
	replies map[uint32]reply
}

func (s site) dial(player, name string) *page {
	s.t.Helper()
	options := &websocket.DialOptions{HTTPClient: s.Client(player)}
	conn, _, err := websocket.Dial(s.t.Context(), wiretest.URL+"/api/sandbox/live?page="+name, options) //nolint:bodyclose // Dial closes it
	if err != nil {
		s.t.Fatal(err)
	}
	conn.SetReadLimit(-1)
	s.t.Cleanup(func() { _ = conn.CloseNow() })
	return &page{t: s.t, conn: conn, uploads: map[uint32]string{}, files: map[uint32][]byte{}, replies: map[uint32]reply{}}
}

func (s site) visit(player, name string, view viewport) *page {
	s.t.Helper()
	p := s.dial(player, name)
	p.send(message{View: &view})
	p.until(func() bool { return p.Number > 0 })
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

// hear takes the next message, and reports whether it was a frame.
func (p *page) hear() bool {
	p.t.Helper()
	kind, data, err := p.conn.Read(p.t.Context())
	if err != nil {
		p.t.Fatal(err)
	}
	if kind == websocket.MessageText {
		var u update
		if p.decode(data, &u); u.Reply != nil {
			p.hearReply(*u.Reply)
		}
		return false
	}
	end := 4 + binary.BigEndian.Uint32(data)
	if end == 4 {
		id := binary.BigEndian.Uint32(data[end:])
		p.files[id] = append(p.files[id], data[end+idSize:]...)
		return false
	}
	p.frame, p.pixels = frame{}, data[end:]
	p.decode(data[4:end], &p.frame)
	for _, notice := range p.Notices {
		p.warnings = append(p.warnings, notice.Text)
	}
	return true
}

func (p *page) hearReply(r reply) {
	if r.Send == nil {
		p.replies[r.ID] = r
	}
	for _, span := range r.Send {
		piece := append(binary.BigEndian.AppendUint32(nil, r.ID), p.uploads[r.ID][span[0]:span[1]]...)
		if err := p.conn.Write(p.t.Context(), websocket.MessageBinary, piece); err != nil {
			p.t.Fatal(err)
		}
	}
}

func (p *page) decode(data []byte, into any) {
	if err := json.Unmarshal(data, into); err != nil {
		p.t.Fatal(err)
	}
}

// read takes the next frame, without acknowledging it.
func (p *page) read() {
	p.t.Helper()
	for isFrame := false; !isFrame; {
		isFrame = p.hear()
	}
}

func (p *page) acknowledge() { p.send(message{Numbers: live.Numbers{Seen: p.Number}}) }

func (p *page) until(done func() bool) {
	p.t.Helper()
	for !done() {
		if p.hear() {
			p.acknowledge()
		}
	}
}

func (p *page) do(command sandbox.Command) {
	p.t.Helper()
	p.seq++
	p.send(message{Numbers: live.Numbers{Seq: p.seq}, Command: &command})
	p.until(func() bool { return p.Ack >= p.seq })
}

// begin makes a request, and returns its id.
func (p *page) begin(r request, upload string) uint32 {
	p.lastID++
	r.ID, r.Size, p.uploads[p.lastID] = p.lastID, int64(len(upload)), upload
	p.send(message{Request: &r})
	return r.ID
}

func (p *page) await(id uint32) (reply, string) {
	p.t.Helper()
	p.until(func() bool { return p.replies[id].ID == id })
	return p.replies[id], string(p.files[id])
}

func (p *page) ask(r request, upload string) (reply, string) {
	p.t.Helper()
	return p.await(p.begin(r, upload))
}

// open opens a file, and waits for the frame that shows it.
func (p *page) open(text string) {
	p.t.Helper()
	if r, _ := p.ask(request{Kind: openFile}, text); r.Error != "" {
		p.t.Fatal(r.Error)
	}
	p.do(sandbox.Command{Op: sandbox.Nothing})
}

// cells returns the last line of the world's RLE.
func (p *page) cells() string {
	p.t.Helper()
	r, file := p.ask(request{Kind: exportFile, Part: sandbox.World, Format: "rle"}, "")
	if r.Error != "" {
		p.t.Fatal(r.Error)
	}
	lines := strings.Fields(file)
	return lines[len(lines)-1]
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
	bits := p.Picture.Bits
	var text []byte
	for i := range p.Picture.Width * p.Picture.Height {
		if i > 0 && i%p.Picture.Width == 0 {
			text = append(text, ' ')
		}
		text = append(text, "0123456789abcdef"[packed[i*bits/8]>>(i*bits%8)&(1<<bits-1)])
	}
	return string(text)
}
