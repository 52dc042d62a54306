package server

import (
	"net/netip"
	"time"
)

const (
	// An address can spend this much of its rate at once, which is three slips for each of a class.
	addressGuessTime = 4 * time.Minute
	// A player has a small part of it, so that one who types at random locks out nobody else.
	playerGuessShare = 6
	playerGuessTime  = 2 * time.Minute
)

// guesses counts wrong codes.
type guesses struct {
	byAddress *rateLimit[netip.Addr]
	byPlayer  *rateLimit[string]
}

func newGuesses(perMinute int) guesses {
	return guesses{
		newRateLimit[netip.Addr](perMinute, time.Minute, addressGuessTime),
		newRateLimit[string]((perMinute+playerGuessShare-1)/playerGuessShare, time.Minute, playerGuessTime),
	}
}

// guesser is one visitor's limit on wrong codes.
type guesser struct {
	guesses
	player  string
	address netip.Addr
}

func (g guesser) MayGuess() bool { return g.byAddress.has(g.address) && g.byPlayer.has(g.player) }

func (g guesser) Missed() {
	g.byAddress.owe(g.address)
	g.byPlayer.owe(g.player)
}
