package survival

import (
	"time"
)

// Speeds, in generations a second.
const (
	MinSpeed      = 5
	StandardSpeed = 10
	MaxSpeed      = 20
)

// playTime counts in a unit that every speed divides, so that adding 1/speed never rounds.
type playTime int64

const second playTime = 232_792_560 // the least common multiple of 5 to 20

func (t playTime) duration() time.Duration {
	return time.Duration(t*playTime(time.Second/time.Millisecond)/second) * time.Millisecond
}

// Speed is how many generations make a second of play.
func (g *Game) Speed() int { return g.speed }

// Played is the time of play so far, to the millisecond.
func (g *Game) Played() time.Duration { return g.clock.duration() }

// Level rises with every ten seconds of play.
func (g *Game) Level() int { return int(g.clock / g.rules.level) }

// LevelProgress is how much of the level has gone, from 0 up to 1.
func (g *Game) LevelProgress() float64 {
	return float64(g.clock%g.rules.level) / float64(g.rules.level)
}

// generationsUntil counts the steps, at the present speed, that bring the clock to a time.
func (g *Game) generationsUntil(t playTime) int {
	step := second / playTime(g.speed)
	return int((t - g.clock + step - 1) / step)
}
