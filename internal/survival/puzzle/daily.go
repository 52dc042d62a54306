package puzzle

import (
	"image"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/vivarium/vivarium/internal/colony"
	"github.com/vivarium/vivarium/internal/fault"
	"github.com/vivarium/vivarium/internal/survival"
)

const (
	// DailyPrefix and a day, such as 2026-12-25, name that day's puzzle.
	DailyPrefix = "daily-"

	side = 16
	// Of all placements, fewer than mostShare may win, and enough to be found without luck.
	leastShare, mostShare = 0.005, 0.05
)

// Daily makes a day's puzzle, with the ideas in turn. It scatters pieces until the solver finds a fair board.
func Daily(day string) (*Puzzle, error) {
	date, err := time.Parse(time.DateOnly, day)
	if err != nil {
		return nil, fault.New(fault.Invalid, "a day is written as 2026-12-25, not %.40q", day)
	}
	idea := Ideas()[date.YearDay()%len(Ideas())]
	random := rand.New(rand.NewPCG(uint64(date.Unix()), 0))
	for {
		if p := scatter(idea, random); p != nil && p.settleAnswer() {
			p.Name, p.Title, p.Advice = DailyPrefix+day, "Daily puzzle", idea.advice()
			return p, nil
		}
	}
}

// settleAnswer reports whether few placements win, and most of those by the idea. The quickest becomes the answer.
func (p *Puzzle) settleAnswer() bool {
	attempt := p.Begin()
	if attempt.wins(nil) {
		return false
	}
	survey := p.Solve()
	if survey.Share() < leastShare || survey.Share() >= mostShare {
		return false
	}
	telling := slices.DeleteFunc(slices.Clone(survey.Wins), func(stamps []survival.Stamp) bool { return !p.shows(stamps) })
	if 2*len(telling) < len(survey.Wins) {
		return false
	}
	length := func(stamps []survival.Stamp) int {
		attempt.playOut(stamps)
		return attempt.Generation
	}
	p.Answer = slices.MinFunc(telling, func(a, b []survival.Stamp) int { return length(a) - length(b) })
	return true
}

// Ships that head east, and still lifes, as [survival.ParseShape] reads them.
var (
	ships      = []string{"O..O. ....O O...O .OOOO", "..O... O...O. .....O O....O .OOOOO", "..OO... O....O. ......O O.....O .OOOOOO"}
	smallLifes = []string{"OO OO", ".O. O.O .O.", "OO. O.O .O.", ".OO. O..O .OO.", "OO. O.O .OO"}
	largeLifes = []string{".OO. O..O .O.O ..O.", ".OO. O..O O..O .OO.", ".OO.. O..O. .O..O ..OO.", "OO.. O.O. .O.O ..OO", "OO.OO OO.OO"}
	hugeLifes  = []string{
		"..O.. .O.O. .O.O. OO.OO", "OO.. OO.. .... OOOO O..O", ".O.... O.O... .OO... ...OO. ...O.O ....O.",
		"O..O OOOO .... OOOO O..O", "OO.... O.O... .OO... ...OO. ...O.O ....OO",
	}
)

// scatter lays out a board that may suit an idea, or returns nil if its pieces are in each other's way.
func scatter(idea Idea, random *rand.Rand) *Puzzle {
	b := builder{colony.New(side, side), random, true}
	centre := b.near(image.Pt(side/2, side/2), 2)
	patterns := []survival.Pattern{survival.Block, survival.Blinker}
	switch idea {
	case Outweigh:
		b.put(b.oneOf(slices.Concat(largeLifes, hugeLifes)), colony.Red, centre)
		b.put(b.oneOf(smallLifes), colony.Green, b.near(centre, 5))
		patterns = append(patterns, survival.Toad, survival.Beacon)
	case Join:
		gap := b.near(centre, 4)
		b.put(b.oneOf(hugeLifes), colony.Red, centre)
		b.put(b.oneOf(smallLifes), colony.Green, b.near(gap, 3))
		b.put(b.oneOf(smallLifes), colony.Green, b.near(gap, 3))
	case Block:
		turn := b.orientation()
		heading := turn.Turn(image.Pt(1, 0))
		b.put(survival.ParseShape(ships[random.IntN(len(ships))]).Oriented(turn), colony.Red, centre.Sub(heading.Mul(3)))
		b.put(b.oneOf(smallLifes), colony.Green, b.near(centre.Add(heading.Mul(3)), 1))
	case Sacrifice:
		b.put(b.oneOf(largeLifes), colony.Red, centre)
		b.put(b.oneOf(smallLifes), colony.Green, b.near(centre, side))
	case Wall:
		b.put(b.oneOf(largeLifes), colony.Red, b.near(centre, side))
		b.put(b.oneOf(smallLifes), colony.Green, b.near(centre, side))
	}
	if !b.clear {
		return nil
	}
	return &Puzzle{Idea: idea, Within: idea.within(), Board: pictureOf(b.grid), Answer: []survival.Stamp{{Pattern: patterns[random.IntN(len(patterns))]}}}
}

type builder struct {
	grid   *colony.Grid
	random *rand.Rand
	clear  bool // no two pieces are near enough to stir each other
}

func (b *builder) orientation() survival.Orientation {
	return survival.Orientation(b.random.IntN(survival.Orientations))
}

func (b *builder) oneOf(pictures []string) survival.Shape {
	return survival.ParseShape(pictures[b.random.IntN(len(pictures))]).Oriented(b.orientation())
}

func (b *builder) near(p image.Point, reach int) image.Point {
	return p.Add(image.Pt(b.random.IntN(2*reach+1)-reach, b.random.IntN(2*reach+1)-reach))
}

func (b *builder) put(shape survival.Shape, colour colony.Colour, centre image.Point) {
	others := slices.AppendSeq(slices.Collect(b.grid.Cells(colony.Green).All()), b.grid.Cells(colony.Red).All())
	corner, _ := shape.Fit(centre, b.grid.Bounds()) // every piece is smaller than the board
	for _, p := range shape.At(corner) {
		b.clear = b.clear && !slices.ContainsFunc(others, func(q image.Point) bool { return colony.Linked(p, q) })
		b.grid.Set(p, colour)
	}
}
