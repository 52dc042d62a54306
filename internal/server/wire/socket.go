package wire

import (
	"bytes"
	"context"
	"encoding"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"runtime/debug"
	"strings"
	"sync"
	"time"

	"github.com/coder/websocket"
	"golang.org/x/time/rate"

	"github.com/vivarium/vivarium/internal/fault"
)

const (
	sendTimeout  = 20 * time.Second
	pingInterval = 30 * time.Second
	closeTimeout = 2 * time.Second

	maxKeptBuffer = 4 << 10 // so that one long message does not hold its memory for good

	// Close codes that web/src/ui/socket.ts knows. Each comes with a reason to show.
	closeAndRetry websocket.StatusCode = 4000
	closeForGood  websocket.StatusCode = 4001
	maxReasonSize                      = 123 // set by the WebSocket protocol

	idleReason = "Disconnected after a long time without use"
)

// ErrGone means that the page is no longer connected.
var ErrGone = errors.New("the connection is closed")

// Final marks an error that reconnecting would not mend. After it, a page stays away until its user asks.
func Final(err error) error { return finalError{err} }

// IsFinal reports whether an error has been marked by [Final].
func IsFinal(err error) bool { return errors.As(err, new(finalError)) }

type finalError struct{ error }

func (f finalError) Unwrap() error { return f.error }

// Socket is one page's live connection, on which it sends JSON messages of type In.
// It may also send binary ones, if In is an [encoding.BinaryUnmarshaler].
type Socket[In any] struct {
	// Incoming is never closed: select on it together with the handler's context.
	Incoming <-chan In
	conn     *websocket.Conn

	sending sync.Mutex
	stalled *time.Timer // drops the connection; cheaper than a context for each of many small frames
}

// Live makes a handler that accepts a WebSocket from our own origin and calls
// serve. The context ends when the page leaves or the server stops.
//
// An error from serve is shown in the page, which reconnects unless it is [Final].
func Live[In any](serve func(context.Context, *Socket[In], *http.Request) error) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		conn, err := websocket.Accept(w, r, nil)
		if err != nil {
			return // Accept has answered
		}
		ctx, cancel := context.WithCancel(r.Context())
		incoming := make(chan In)
		go func() {
			defer cancel()
			if err := Contain(func() error { return receive(ctx, conn, incoming) }); err != nil {
				hangUp(ctx, conn, err)
			}
		}()
		go keepAlive(ctx, conn)
		// A page that has stopped reading must not keep its handler from saving at shutdown.
		drop := func() { _ = conn.CloseNow() }
		context.AfterFunc(ctx, func() { time.AfterFunc(closeTimeout, drop) })
		socket := &Socket[In]{Incoming: incoming, conn: conn, stalled: time.AfterFunc(sendTimeout, drop)}
		socket.stalled.Stop()

		err = Contain(func() error { return serve(ctx, socket, r) })
		cancel()
		go hangUp(ctx, conn, err) // the closing handshake may wait on a dead peer
	})
}

// Refuse turns a socket away. A page cannot read the status of a failed
// handshake, so the socket is accepted first and then closed with the reason.
func Refuse(w http.ResponseWriter, r *http.Request, reason error) {
	if conn, err := websocket.Accept(w, r, nil); err == nil {
		hangUp(r.Context(), conn, reason)
	}
}

// Contain calls work and turns its panic into an error, so that one player's trouble stays theirs.
func Contain(work func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	return work()
}

// receive passes messages on until the page leaves, or breaks a rule that the error names.
func receive[In any](ctx context.Context, conn *websocket.Conn, incoming chan<- In) error {
	limits := socketLimits(ctx)
	conn.SetReadLimit(limits.MessageSize)
	pace := rate.NewLimiter(rate.Inf, 0)
	if limits.MessageRate > 0 {
		pace = rate.NewLimiter(rate.Limit(limits.MessageRate), limits.MessageRate)
	}
	messages := newReader(conn, limits.Idle)
	// A cancelled read would drop the connection before hangUp could say why.
	reading := context.WithoutCancel(ctx)
	for {
		kind, data, err := messages.read(reading)
		if err != nil || pace.Wait(ctx) != nil {
			return nil
		}
		var message In
		if binary, ok := any(&message).(encoding.BinaryUnmarshaler); ok && kind == websocket.MessageBinary {
			err = binary.UnmarshalBinary(data)
		} else {
			err = json.Unmarshal(data, &message)
		}
		if err != nil {
			return fault.New(fault.Invalid, "the page sent a malformed message; reload it")
		}
		select {
		case incoming <- message:
		case <-ctx.Done():
			return nil
		}
	}
}

// reader keeps its timer and its buffer from one message to the next, since
// a crowd sends thousands a second, and collecting garbage makes ticks late.
type reader struct {
	conn   *websocket.Conn
	idle   time.Duration // or zero for no limit
	idled  *time.Timer
	buffer bytes.Buffer
}

func newReader(conn *websocket.Conn, idle time.Duration) *reader {
	idled := time.AfterFunc(time.Hour, func() { _ = conn.Close(closeForGood, idleReason) })
	idled.Stop()
	return &reader{conn: conn, idle: idle, idled: idled}
}

// read waits for a message, and hangs up if none comes within the idle time.
// Text is valid until the next read, and binary data is the caller's to keep.
func (r *reader) read(ctx context.Context) (websocket.MessageType, []byte, error) {
	if r.idle > 0 {
		r.idled.Reset(r.idle)
		defer r.idled.Stop()
	}
	kind, message, err := r.conn.Reader(ctx)
	if err != nil {
		return 0, nil, err
	}
	if kind == websocket.MessageBinary {
		data, err := io.ReadAll(message)
		return kind, data, err
	}
	r.buffer.Reset()
	_, err = r.buffer.ReadFrom(message)
	text := r.buffer.Bytes()
	if r.buffer.Cap() > maxKeptBuffer {
		r.buffer = bytes.Buffer{}
	}
	return kind, text, err
}

// keepAlive finds peers that vanished without a word, and keeps proxies from closing a quiet socket.
func keepAlive(ctx context.Context, conn *websocket.Conn) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-time.After(pingInterval):
		}
		waiting, cancel := context.WithTimeout(ctx, pingInterval)
		err := conn.Ping(waiting)
		cancel()
		if err != nil && ctx.Err() == nil {
			_ = conn.CloseNow()
			return
		}
	}
}

func hangUp(ctx context.Context, conn *websocket.Conn, err error) {
	if err == nil || errors.Is(err, ErrGone) || errors.Is(err, context.Canceled) {
		_ = conn.Close(websocket.StatusGoingAway, "")
		return
	}
	code := closeAndRetry
	if IsFinal(err) {
		code = closeForGood
	}
	reason := Explain(ctx, err)
	_ = conn.Close(code, strings.ToValidUTF8(reason[:min(len(reason), maxReasonSize)], ""))
}

// Send sends a value as JSON. Any goroutine may call it.
func (s *Socket[In]) Send(message any) error {
	data, err := json.Marshal(message)
	if err != nil {
		return err
	}
	return s.write(websocket.MessageText, data)
}

// SendBinary sends bytes. Any goroutine may call it.
func (s *Socket[In]) SendBinary(data []byte) error {
	return s.write(websocket.MessageBinary, data)
}

func (s *Socket[In]) write(kind websocket.MessageType, data []byte) error {
	s.sending.Lock()
	defer s.sending.Unlock()
	s.stalled.Reset(sendTimeout)
	defer s.stalled.Stop()
	if err := s.conn.Write(context.Background(), kind, data); err != nil {
		return fmt.Errorf("%w: %w", ErrGone, err)
	}
	return nil
}
