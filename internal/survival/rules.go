package survival

import "image"

// Version is that of the rules under which new runs are played. It numbers the replay format too.
const Version = 1

// rules is the numbers and threats that decide a run, apart from its [Setup]. A released set never changes, since replays
// and leaderboards depend on it. To change the game, add a set to versions, with a field for whatever differs.
type rules struct {
	level         playTime
	warning       playTime // from a threat's announcement to its landing
	closingLevels int      // how long the walls take to meet; nothing outlives that

	// Waves keep time in generations, as cooldowns do, so that no speed gives the player more stamps for each threat.
	openingCalm, waveLength, restLength int

	kinds []kind // in order of level
	// A threat lands this many cells from its target, plus up to rangeSpread,
	// and one nearer with each level until it lands on top.
	openingRange, rangeSpread int
	// Of this many landing places, the one with the emptiest surroundings is taken.
	landingTries, clearance int
	// A threat that looks as it did this many generations ago has settled.
	settlingPeriod int
	// One that has stirred for this long is scenery too, or it would hold back the waves.
	threatLifetime int

	pointsPerGeneration, pointsPerCellWon int
	// A defeated threat pays for each cell that it landed with, times the streak.
	bountyPerCell int
	// This many generations may pass between the defeats of a streak.
	streakWindow, maxStreak int
}

var versions = map[int]*rules{1: &version1}

// kind is a pattern that the waves send.
type kind struct {
	name    string
	level   int         // the first at which it appears
	heading image.Point // the way that it travels or bursts, as pictured
	picture string
}

// kindsAt returns the part of the roster that a level draws from.
func (r *rules) kindsAt(level int) []kind {
	count := 0
	for count < len(r.kinds) && r.kinds[count].level <= level {
		count++
	}
	return r.kinds[:count]
}

func (r *rules) waveCycle() int { return r.waveLength + r.restLength }

// threatCost is the pressure that one threat takes. Pressure builds only
// during waves, so the cost is lowered to keep the rate over a whole cycle.
func (r *rules) threatCost() int { return milli * generationsPerMinute * r.waveLength / r.waveCycle() }
