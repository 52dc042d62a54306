package main

import (
	"context"
	"fmt"
	"math"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"github.com/vivarium/vivarium/internal/life"
	"github.com/vivarium/vivarium/internal/sandbox"
)

const (
	hogs     = 8    // enough to want more than their share in all
	soupSide = 2048 // the largest that the Sandbox makes
	// A soup in Conway's rule soon settles, and then costs little.
	restlessRule = "B34/S34:T2048,2048"
	// With less than this, the soups were not running and the measurement shows nothing.
	hogCoresFloor = 0.5
)

// measureNeighbours shows whether other visitors' huge patterns make Survival stutter.
func (b *bench) measureNeighbours(ctx context.Context) error {
	fmt.Printf("%d Survival players beside %d Sandboxes that run %dx%[3]d soups at full speed, for %v\n", classSize, hogs, soupSide, b.duration)
	server, err := b.serve(ctx)
	if err != nil {
		return err
	}
	defer server.stop()
	before, after, err := b.watchCrowd(ctx, server, classSize+hogs, func(ctx context.Context, visitor int) error {
		if visitor < hogs {
			return hog(ctx, server.url)
		}
		return b.play(ctx, server.url, visitor)
	})
	if err != nil {
		return err
	}
	b.judgeTicks(before, after, classSize)
	b.atLeast("cores used by the server", after.rate(cpuMetric, before), hogCoresFloor)
	return nil
}

// hog watches a soup at full speed on a large screen. It returns only an error.
func hog(ctx context.Context, url string) error {
	conn, _, err := websocket.Dial(ctx, url+"/api/sandbox/live", nil) //nolint:bodyclose // Dial closes it
	if err != nil {
		return err
	}
	defer conn.CloseNow() //nolint:errcheck // the server notices either way
	conn.SetReadLimit(math.MaxInt32)

	type message map[string]any
	for i, opening := range []message{
		{"view": message{"centre": sandbox.Point{X: "0", Y: "0"}, "scale": 1, "width": 1440, "height": 900}},
		{"command": sandbox.Command{Op: sandbox.Rule, Text: restlessRule}},
		{"command": sandbox.Command{Op: sandbox.Soup, Area: sandbox.AreaOf(life.NewRect(-soupSide/2, -soupSide/2, soupSide, soupSide))}},
		{"command": sandbox.Command{Op: sandbox.Speed, Number: sandbox.FullSpeed}},
		{"command": sandbox.Command{Op: sandbox.Play}},
	} {
		opening["seq"] = i
		if err := wsjson.Write(ctx, conn, opening); err != nil {
			return err
		}
	}
	for frames := 0; ; {
		kind, _, err := conn.Read(ctx)
		if err == nil && kind == websocket.MessageBinary {
			frames++
			err = wsjson.Write(ctx, conn, message{"seen": frames})
		}
		if err != nil {
			return err
		}
	}
}
