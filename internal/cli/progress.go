package cli

import (
	"fmt"
	"io"
	"os"
	"strings"
	"time"
)

const (
	progressDelay    = time.Second // quicker work shows no bar
	progressInterval = 100 * time.Millisecond
	progressWidth    = 30
)

// A progressBar shows long work on a terminal, and nothing anywhere else.
type progressBar struct {
	terminal io.Writer // nil if there is none
	label    string
	started  time.Time
	due      time.Time
	shown    int // the length of the line on the screen
}

func (c *console) progress(label string) *progressBar {
	bar := newProgressBar(nil, label)
	if file, ok := c.stderr.(*os.File); ok {
		if info, err := file.Stat(); err == nil && info.Mode()&os.ModeCharDevice != 0 {
			bar.terminal = file
		}
	}
	return bar
}

func newProgressBar(terminal io.Writer, label string) *progressBar {
	now := time.Now()
	return &progressBar{terminal: terminal, label: label, started: now, due: now.Add(progressDelay)}
}

// show takes the share that is done, from 0 to 1. It is cheap to call often.
func (b *progressBar) show(share float64) {
	if b.terminal == nil || time.Now().Before(b.due) {
		return
	}
	b.due = time.Now().Add(progressInterval)
	filled := int(min(max(share, 0), 1) * progressWidth)
	line := fmt.Sprintf("%s [%-*s] %3d%%  %v", b.label, progressWidth, strings.Repeat("=", filled),
		int(100*share), time.Since(b.started).Round(time.Second))
	fmt.Fprintf(b.terminal, "\r%-*s", b.shown, line)
	b.shown = len(line)
}

// clear leaves the line empty for what is printed next.
func (b *progressBar) clear() {
	if b.shown > 0 {
		fmt.Fprintf(b.terminal, "\r%*s\r", b.shown, "")
	}
	b.shown = 0
}
