package cli

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

func TestProgressShowsOnlyLongWorkAndThenGoes(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var screen strings.Builder
		bar := newProgressBar(&screen, "Running")
		if bar.show(0.1); screen.Len() > 0 {
			t.Fatalf("quick work shows %q", screen.String())
		}
		time.Sleep(2 * time.Second)
		bar.show(0.5)
		bar.show(0.6) // too soon after the last
		bar.clear()
		const line = "Running [===============               ]  50%  2s"
		if got, want := screen.String(), "\r"+line+"\r"+strings.Repeat(" ", len(line))+"\r"; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	})
}
