package survival

import (
	"bytes"
	"image"
	"math/rand/v2"
	"slices"
	"testing"
)

func newRun(t *testing.T, setup Setup) *Run {
	t.Helper()
	run, err := NewRun(setup)
	if err != nil {
		t.Fatal(err)
	}
	return run
}

func (r *Run) play(generations int) {
	for range generations {
		r.Step()
	}
}

func TestALateStampGivesTheRunThatAPromptOneWould(t *testing.T) {
	stamps := 0
	for seed := range uint64(6) {
		setup, random := standardSetup(Hard, seed), rand.New(rand.NewPCG(seed, 0))
		prompt, late := newRun(t, setup), newRun(t, setup)
		do(t, prompt, "speed 20")
		do(t, late, "speed 20")
		for !late.over && !prompt.over {
			stamp, seen, lag := anyStamp(prompt.Game, random), prompt.generation, random.IntN(mostBackdated+1)
			accepted := prompt.Apply(stamp) == nil
			prompt.play(lag)
			if late.play(lag); !accepted || late.over {
				continue
			}
			stamps++
			if _, err := late.ApplyAt(seen, stamp); err != nil || !bytes.Equal(late.Replay().Encode(), prompt.Replay().Encode()) {
				t.Fatalf("seed %d: %v at generation %d, %d late, gives another run: %v", seed, stamp, seen, lag, err)
			}
		}
		if _, err := Resume(late.Replay()); err != nil {
			t.Error(err)
		}
	}
	if stamps < 200 {
		t.Errorf("only %d stamps were tried", stamps)
	}
}

func TestHowFarBackAStampReaches(t *testing.T) {
	block := Stamp{Pattern: Block, Corner: image.Pt(1, 1)}
	for _, test := range []struct {
		why          string
		earlier      string
		at           int // the generation of that command
		seen, landed int
	}{
		{"within the grace", "speed 10", 0, 37, 37},
		{"past the grace", "speed 10", 0, 2, 36},
		{"before the run", "speed 5", 0, -9, 38},
		{"in the future", "speed 10", 0, 99, 40},
		{"before another command", "toggle 9 1", 39, 37, 39},
		{"while it was recharging", "stamp block 9 1 0", 8, 36, 38},
	} {
		run := newRun(t, standardSetup(Easy, 1))
		run.play(test.at)
		do(t, run, test.earlier)
		run.play(40 - test.at)
		if _, err := run.ApplyAt(test.seen, block); err != nil || run.moves[1].Generation != test.landed || run.generation != 40 {
			t.Errorf("a stamp %s gives %v at generation %d, %v", test.why, run.moves, run.generation, err)
		}
	}
}

func TestALateStampReportsOnlyWhatItAdded(t *testing.T) {
	run := newRun(t, standardSetup(Easy, 1))
	arrange(run.Game, "OO OO", image.Pt(40, 30), "OO OO", image.Pt(10, 10))
	run.play(version1.openingCalm + 1) // the wave's beginning has been shown
	events, err := run.ApplyAt(version1.openingCalm-2, Stamp{Pattern: Toad, Corner: image.Pt(6, 12)})
	if err != nil || len(events) == 0 || slices.ContainsFunc(events, func(e Event) bool { return e.Kind != CellsWon }) {
		t.Errorf("the events are %+v, %v", events, err)
	}
}

func TestARunCanBeTakenUpAtAnyMoment(t *testing.T) {
	run := newRun(t, standardSetup(Easy, 1))
	run.play(110)
	do(t, run, "stamp block 1 1 0")
	then := run.Replay().Encode()
	run.play(100)
	do(t, run, "stamp glider 9 1 0")
	if taken, err := ResumeAt(run.Replay(), 110); err != nil || !bytes.Equal(taken.Replay().Encode(), then) {
		t.Errorf("it is not the run as it stood: %v", err)
	}
}
