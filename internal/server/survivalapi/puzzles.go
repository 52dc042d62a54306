package survivalapi

import (
	"context"
	"crypto/rand"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/vivarium/vivarium/internal/colony"
	"github.com/vivarium/vivarium/internal/fault"
	"github.com/vivarium/vivarium/internal/server/live"
	"github.com/vivarium/vivarium/internal/server/wire"
	"github.com/vivarium/vivarium/internal/survival"
	"github.com/vivarium/vivarium/internal/survival/puzzle"
)

const (
	progressDocument = "survival-puzzles"
	dailyPuzzlesKept = 7
	// A short puzzle plays slowly enough to count along with.
	puzzleTime, slowestGeneration = 2 * time.Second, 500 * time.Millisecond
)

// PuzzleList is every puzzle, with the player's progress.
type PuzzleList struct {
	Puzzles []PuzzleCard `json:"puzzles"`
	Daily   PuzzleCard   `json:"daily"`
}

// PuzzleCard is a puzzle as the list shows it.
type PuzzleCard struct {
	Name   string      `json:"name"`
	Title  string      `json:"title"`
	Idea   puzzle.Idea `json:"idea"`
	Stamps int         `json:"stamps"`
	Board  []string    `json:"board"` // rows of G, R and dots
	Solved bool        `json:"solved"`
}

// PuzzleInfo is what does not change during a puzzle.
type PuzzleInfo struct {
	Title     string  `json:"title"`
	Advice    string  `json:"advice"`
	Within    int     `json:"within"`
	Foresight bool    `json:"foresight"`
	Hint      [][]int `json:"hint"` // the cells of each stamp of one answer
	Next      string  `json:"next,omitempty"`
}

// Attempt is how a try at a puzzle stands.
type Attempt struct {
	Hand    []string       `json:"hand"` // the ids of the patterns that are yet to be placed
	Verdict puzzle.Verdict `json:"verdict,omitempty"`
	Reason  string         `json:"reason,omitempty"`
}

func (room *Room) listPuzzles(w http.ResponseWriter, r *http.Request) error {
	progress, err := room.progress.Read(r.Context(), wire.Player(r.Context()))
	if err != nil {
		return err
	}
	daily, err := room.dailyPuzzles.Of(live.Today())
	if err != nil {
		return err
	}
	card := func(p *puzzle.Puzzle) PuzzleCard {
		return PuzzleCard{p.Name, p.Title, p.Idea, len(p.Answer), strings.Fields(p.Board), progress.Has(p.Name)}
	}
	list := PuzzleList{Daily: card(daily)}
	for _, p := range puzzle.All() {
		list.Puzzles = append(list.Puzzles, card(p))
	}
	return wire.WriteJSON(w, list)
}

// puzzleSession is one page trying one puzzle.
type puzzleSession struct {
	gameLoop
	room    *Room
	puzzle  *puzzle.Puzzle
	attempt *puzzle.Attempt
	fight   survival.Fight // the last generation's greatest
}

func (room *Room) tryPuzzle(ctx context.Context, socket *wire.Socket[Request], r *http.Request) error {
	chosen, next, err := puzzle.Find(r.PathValue("puzzle"))
	if day, daily := strings.CutPrefix(r.PathValue("puzzle"), puzzle.DailyPrefix); daily {
		chosen, err = room.dailyPuzzles.Of(day)
	}
	if err != nil {
		return err
	}
	p := &puzzleSession{gameLoop: room.newGameLoop(ctx, socket), room: room, puzzle: chosen, attempt: chosen.Begin()}
	if err := p.introduce(describePuzzle(chosen, next)); err != nil {
		return err
	}
	return p.drive(ctx, p)
}

func describePuzzle(p, next *puzzle.Puzzle) *RunInfo {
	size := p.Grid().Bounds().Size()
	info := &RunInfo{ID: rand.Text(), Width: size.X, Height: size.Y}
	info.Puzzle = &PuzzleInfo{Title: p.Title, Advice: p.Advice, Within: p.Within, Foresight: p.Foresight}
	if next != nil {
		info.Puzzle.Next = next.Name
	}
	for _, stamp := range p.Answer {
		info.Puzzle.Hint = append(info.Puzzle.Hint, cellNumbers(stamp.Shape().At(stamp.Corner), size.X))
		if !slices.ContainsFunc(info.Dock, func(d DockPattern) bool { return d.ID == stamp.Pattern.ID() }) {
			info.Dock = append(info.Dock, describePattern(stamp.Pattern, 0))
		}
	}
	return info
}

func (p *puzzleSession) picture() picture {
	a := p.attempt
	shown := picture{grid: a.Grid, status: func() Status {
		status := describeBoard(a.Grid, a.Grid.Bounds(), a.Grid.Bounds())
		status.Generation, status.Over = a.Generation, a.Verdict != ""
		status.Attempt = &Attempt{[]string{}, a.Verdict, a.Explain()}
		for _, pattern := range a.Hand {
			status.Attempt.Hand = append(status.Attempt.Hand, pattern.ID())
		}
		status.Sight = &Sight{Fight: describeFight(p.fight, a.Grid.Bounds().Dx())}
		return status
	}}
	if p.puzzle.Foresight && a.Generation == 0 {
		shown.outlook = a.Outlook
	}
	return shown
}

func (p *puzzleSession) interval() time.Duration {
	return min(puzzleTime/time.Duration(p.puzzle.Within), slowestGeneration)
}

func (p *puzzleSession) step(ctx context.Context) error {
	if !p.tick(p.interval()) {
		return nil
	}
	p.fight = survival.Fight{}
	for _, conversion := range p.attempt.Step() {
		event := survival.Event{Kind: survival.CellsWon, Cells: conversion.Cells}
		if conversion.To == colony.Red {
			event.Kind = survival.CellsLost
		}
		p.queue([]survival.Event{event}, p.attempt.Grid.Bounds().Dx())
		if len(conversion.Cells) > p.fight.Stake() {
			p.fight = survival.FightOf(p.attempt.Grid, conversion)
		}
	}
	if p.attempt.Verdict != "" {
		p.stop()
	}
	if p.attempt.Verdict == puzzle.Won && p.puzzle.Idea != "" {
		return p.keepWin(ctx)
	}
	return nil
}

func (p *puzzleSession) keepWin(ctx context.Context) error {
	saving, cancel := context.WithTimeout(context.WithoutCancel(ctx), storageTimeout)
	defer cancel()
	_, err := p.room.progress.Change(saving, wire.Player(ctx), func(progress *puzzle.Progress) error {
		return live.SaveIf(progress.Add(p.puzzle.Name))
	})
	if err != nil {
		return p.socket.Send(Message{Warning: "Your win was not saved: " + wire.Explain(ctx, err) + "."})
	}
	return nil
}

func (p *puzzleSession) handle(_ context.Context, request Request) error {
	switch request.Type {
	case Restart:
		p.stop()
		p.attempt.Reset()
		p.fight = survival.Fight{}
	case Pause:
		p.stop()
	case Play:
		p.start(p.interval())
	case Command:
		return p.place(request.Command)
	default:
		return notARequest(request)
	}
	return nil
}

// place sets the board going with the last stamp.
func (p *puzzleSession) place(text string) error {
	command, err := survival.ParseCommand(text)
	if err != nil {
		return err
	}
	stamp, ok := command.(survival.Stamp)
	if !ok {
		return fault.New(fault.Invalid, "a puzzle takes only its own stamps")
	}
	if err := p.attempt.Place(stamp); err != nil {
		return err
	}
	if len(p.attempt.Hand) == 0 {
		p.start(p.interval())
	}
	return nil
}
