package bot_test

import (
	"slices"
	"testing"
	"time"

	"github.com/vivarium/vivarium/internal/survival"
	"github.com/vivarium/vivarium/internal/survival/bot"
)

func play(t *testing.T, kind bot.Kind, difficulty survival.Difficulty, speed int, seed uint64) *survival.Run {
	t.Helper()
	setup := survival.NewSetup(survival.DefaultTuning(), difficulty, survival.StandardScreen(), seed)
	run, err := bot.Play(t.Context(), kind, setup, speed)
	if err != nil {
		t.Fatal(err)
	}
	return run
}

func medians(t *testing.T, kind bot.Kind, difficulty survival.Difficulty, speed int) (seconds, score int) {
	t.Helper()
	runs := 21
	if kind == bot.Skilled {
		runs = 3 // it thinks hard, and varies little
	}
	var times, scores []int
	for seed := range uint64(runs) {
		result := play(t, kind, difficulty, speed, seed+1).Result()
		times, scores = append(times, result.TimeSurvived), append(scores, result.Score)
	}
	slices.Sort(times)
	slices.Sort(scores)
	return times[runs/2], scores[runs/2]
}

func TestBalance(t *testing.T) {
	if testing.Short() {
		t.Skip("plays hundreds of runs")
	}
	onNormal := map[bot.Kind]int{}
	for _, kind := range []bot.Kind{bot.Idle, bot.Random, bot.Skilled} {
		easy, _ := medians(t, kind, survival.Easy, survival.StandardSpeed)
		normal, standardScore := medians(t, kind, survival.Normal, survival.StandardSpeed)
		hard, _ := medians(t, kind, survival.Hard, survival.StandardSpeed)
		if easy <= normal || normal <= hard {
			t.Errorf("%s lasts %d, %d and %d s from easy to hard", kind, easy, normal, hard)
		}
		onNormal[kind] = normal
		for _, speed := range []int{survival.MinSpeed, survival.MaxSpeed} {
			if _, score := medians(t, kind, survival.Normal, speed); score > standardScore*5/4 {
				t.Errorf("%s farms %d points at speed %d, against %d", kind, score, speed, standardScore)
			}
		}
	}
	idle, random, skilled := onNormal[bot.Idle], onNormal[bot.Random], onNormal[bot.Skilled]
	if idle < 25 || idle > 75 || 2*random < 3*idle || skilled < 2*random {
		t.Errorf("on normal the bots last %v seconds", onNormal)
	}
}

func TestBotsKeepAPersonsPaceAndTheirRunsReplay(t *testing.T) {
	for _, speed := range []int{survival.MinSpeed, survival.MaxSpeed} {
		run := play(t, bot.Random, survival.Hard, speed, 1)
		replay := run.Replay()
		stamps := replay.Moves[1:] // the first sets the speed
		if len(stamps) < 5 {
			t.Fatalf("the bot made only %d stamps", len(stamps))
		}
		for i := 1; i < len(stamps); i++ {
			gap := time.Duration(stamps[i].Generation-stamps[i-1].Generation) * time.Second / time.Duration(speed)
			if gap < bot.Pace {
				t.Errorf("at speed %d, two stamps are %v apart", speed, gap)
			}
		}
		if again, err := survival.Resume(replay); err != nil || again.Result() != run.Result() {
			t.Errorf("the run does not replay: %v", err)
		}
	}
}

func TestForesightTriplesAScore(t *testing.T) {
	if testing.Short() {
		t.Skip("plays over a hundred runs")
	}
	for _, difficulty := range survival.Difficulties() {
		_, random := medians(t, bot.Random, difficulty, survival.StandardSpeed)
		if _, guided := medians(t, bot.Guided, difficulty, survival.StandardSpeed); guided < 3*random {
			t.Errorf("on %s the guided bot scores %d, and the random one %d", difficulty, guided, random)
		}
	}
}
