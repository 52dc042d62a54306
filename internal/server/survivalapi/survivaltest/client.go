// Package survivaltest plays Survival over its socket as the page does, for tests and load benchmarks.
package survivaltest

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"strconv"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"github.com/vivarium/vivarium/internal/server/live"
	"github.com/vivarium/vivarium/internal/server/survivalapi"
)

// seenEvery is how often the page acknowledges frames.
const seenEvery = 4

// Client is one page. Its fields hold the latest of each kind of message.
type Client struct {
	Run     survivalapi.RunInfo
	Status  survivalapi.Status
	Cells   []byte // green, then red
	Outcome survivalapi.Outcome
	Refusal survivalapi.Refusal
	Warning string
	// Silent stops the acknowledgement of frames, as a lost connection would.
	Silent bool
	// Skim only counts frames until the run is over. That spares the cores that a crowd shares with its server.
	Skim bool

	conn *websocket.Conn
	seq  int
}

// Dial opens a socket, such as http://127.0.0.1:3001/api/survival/play.
func Dial(ctx context.Context, url string, options *websocket.DialOptions) (*Client, error) {
	conn, _, err := websocket.Dial(ctx, url, options)
	if err != nil {
		return nil, err
	}
	return &Client{conn: conn}, nil
}

// Close drops the connection without a word.
func (c *Client) Close() { _ = c.conn.CloseNow() }

// Send numbers a request and sends it.
func (c *Client) Send(ctx context.Context, request survivalapi.Request) error {
	c.seq++
	request.Seq = c.seq
	return wsjson.Write(ctx, c.conn, request)
}

// Aim says where the ghost is, or with no command that there is none.
func (c *Client) Aim(ctx context.Context, command string) error {
	return wsjson.Write(ctx, c.conn, survivalapi.Request{Type: survivalapi.Aim, Command: command})
}

// Do sends a request and waits for the frame that answers it. A refusal is its error.
func (c *Client) Do(ctx context.Context, request survivalapi.Request) error {
	if err := c.Send(ctx, request); err != nil {
		return err
	}
	if err := c.Until(ctx, func() bool { return c.Status.Ack == c.seq }); err != nil {
		return err
	}
	if c.Refusal.Seq == c.seq {
		return errors.New(c.Refusal.Reason)
	}
	return nil
}

// Until reads messages until done reports true.
func (c *Client) Until(ctx context.Context, done func() bool) error {
	for !done() {
		if err := c.Read(ctx); err != nil {
			return err
		}
	}
	return nil
}

// Read takes in one message.
func (c *Client) Read(ctx context.Context) error {
	kind, data, err := c.conn.Read(ctx)
	if err != nil {
		return err
	}
	if kind == websocket.MessageText && c.Skim && bytes.HasPrefix(data, []byte(`{"sight"`)) {
		return nil
	} else if kind == websocket.MessageText {
		return c.readMessage(data)
	}
	cells := 2 * c.Run.Height * ((c.Run.Width + 7) / 8)
	if c.Skim && !bytes.Contains(data[cells:], []byte(`"over":true`)) {
		c.Status.Number++
		c.Status.AimGap = skimNumber(data[cells:], `"aimGap":`)
	} else {
		c.Cells, c.Status = data[:cells], survivalapi.Status{}
		if err := json.Unmarshal(data[cells:], &c.Status); err != nil {
			return err
		}
	}
	if c.Silent || c.Status.Number%seenEvery != 0 {
		return nil
	}
	return c.Acknowledge(ctx)
}

// skimNumber reads the digits after a key, or returns 0.
func skimNumber(status []byte, key string) int {
	_, rest, _ := bytes.Cut(status, []byte(key))
	number, _ := strconv.Atoi(string(rest[:max(0, bytes.IndexAny(rest, ",}"))]))
	return number
}

// Acknowledge says that the frames so far have been seen.
func (c *Client) Acknowledge(ctx context.Context) error {
	return wsjson.Write(ctx, c.conn, survivalapi.Request{Numbers: live.Numbers{Seen: c.Status.Number}})
}

func (c *Client) readMessage(data []byte) error {
	var message survivalapi.Message
	if err := json.Unmarshal(data, &message); err != nil {
		return err
	}
	switch {
	case message.Run != nil:
		c.Run, c.Outcome = *message.Run, survivalapi.Outcome{}
	case message.Refusal != nil:
		c.Refusal = *message.Refusal
	case message.Outcome != nil:
		c.Outcome = *message.Outcome
	case message.Sight != nil:
		c.Status.Sight = message.Sight
	default:
		c.Warning = message.Warning
	}
	return nil
}
