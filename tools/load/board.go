package main

import (
	"context"
	"fmt"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/vivarium/vivarium/internal/class"
	"github.com/vivarium/vivarium/internal/server/classapi"
	"github.com/vivarium/vivarium/internal/server/labapi"
)

const (
	boardLagTarget = 2           // seconds
	boardPause     = time.Second // as in the teacher's page
	// A pupil breeds again as soon as they could have glanced at the last litter.
	breedingPause = 2 * time.Second
	mostCrosses   = 200 // the board counts no further
)

// lesson is a class at work, and when each of its crosses was acknowledged.
type lesson struct {
	teacher *visitor
	task    string

	mu    sync.Mutex
	bred  map[string][]time.Time // by pupil
	all   []time.Time
	waits []float64
}

// measureBoard has a whole class breed, and times how long each cross takes to reach the teacher's board and pooled tally.
func (b *bench) measureBoard(ctx context.Context) error {
	fmt.Printf("%d pupils breed litters of 160 at once while their teacher watches, under the default limits\n", classSize)
	server, err := b.serve(ctx)
	if err != nil {
		return err
	}
	defer server.stop()
	l := &lesson{teacher: newVisitor(server.url), bred: map[string][]time.Time{}}
	code, err := l.prepare(ctx)
	if err != nil {
		return err
	}

	end := time.Now().Add(b.duration)
	group, ctx := errgroup.WithContext(ctx)
	for i := range classSize {
		group.Go(func() error {
			return l.breed(ctx, newVisitor(server.url), classapi.Joining{Code: code, Name: fmt.Sprint("Pupil ", i)}, end)
		})
	}
	var boardLag, tallyLag float64
	group.Go(func() error { return watch(ctx, end, &boardLag, l.lookAtBoard) })
	group.Go(func() error { return watch(ctx, end, &tallyLag, l.lookAtTally) })
	if err := group.Wait(); err != nil {
		return err
	}
	slices.Sort(l.waits)
	note("litters", float64(len(l.waits)))
	note("median wait to see a litter, s", l.waits[len(l.waits)/2])
	note("longest wait, s", slices.Max(l.waits))
	b.atMost("the board's longest lag, s", boardLag, boardLagTarget)
	b.atMost("the pooled tally's longest lag, s", tallyLag, boardLagTarget)
	return nil
}

func (l *lesson) prepare(ctx context.Context) (code string, err error) {
	made, err := call[classapi.Made](ctx, l.teacher, "/teach/classes", classapi.Naming{Name: "Load"})
	if err != nil {
		return "", err
	}
	l.teacher.secret = made.Secret
	task, err := call[class.Task](ctx, l.teacher, "/teach/class/tasks", class.Terms{Form: class.Problem, Subject: "dihybrid", Shared: true, Tries: 1})
	if err != nil {
		return "", err
	}
	l.task = task.ID
	board, err := call[classapi.Board](ctx, l.teacher, "/teach/class", nil)
	return board.Code, err
}

// breed asks for what the Lab's page does: a cross, and then its young's pictures.
func (l *lesson) breed(ctx context.Context, pupil *visitor, joining classapi.Joining, end time.Time) error {
	if _, err := call[any](ctx, pupil, "/class/join", joining); err != nil {
		return err
	}
	work := "?work=" + l.task
	state, err := call[labapi.State](ctx, pupil, "/lab"+work, nil)
	for i := 0; err == nil && i < mostCrosses && time.Now().Before(end); i++ {
		start, crosses := time.Now(), state.Lab.Studies[0].Crosses
		if state, err = call[labapi.State](ctx, pupil, fmt.Sprint("/lab/do/breed", work, "&revision=", state.Revision), crosses[i%len(crosses)]); err != nil {
			return err
		}
		l.mu.Lock()
		l.bred[joining.Name], l.all = append(l.bred[joining.Name], time.Now()), append(l.all, time.Now())
		l.mu.Unlock()
		if _, err := call[labapi.Brood](ctx, pupil, "/lab/ask/brood"+work, labapi.BroodQuery{Litter: state.Outcome.Litter}); err != nil {
			return err
		}
		l.mu.Lock()
		l.waits = append(l.waits, time.Since(start).Seconds())
		l.mu.Unlock()
		err = sleep(ctx, breedingPause)
	}
	return err
}

// oldestMissing says when the earliest cross that a view lacks was acknowledged, or gives the present time if it lacks none.
type oldestMissing func() time.Time

// watch polls as the page does. A view is furthest behind just as the next takes its place.
func watch(ctx context.Context, end time.Time, longest *float64, look func(context.Context) (oldestMissing, error)) error {
	shown := oldestMissing(time.Now)
	for time.Now().Before(end) {
		next, err := look(ctx)
		if err != nil {
			return err
		}
		*longest, shown = max(*longest, time.Since(shown()).Seconds()), next
		if err := sleep(ctx, boardPause); err != nil {
			return err
		}
	}
	return nil
}

func (l *lesson) lookAtBoard(ctx context.Context) (oldestMissing, error) {
	board, err := call[classapi.Board](ctx, l.teacher, "/teach/class", nil)
	shown := map[string]int{}
	for _, row := range board.Rows {
		var crosses int
		_, _ = fmt.Sscan(row.Cells[0].Note, &crosses) // there is no note before the first
		shown[row.Name] = crosses
	}
	return func() time.Time {
		l.mu.Lock()
		defer l.mu.Unlock()
		missing := []time.Time{time.Now()}
		for pupil, times := range l.bred {
			missing = append(missing, times[min(shown[pupil], len(times)):]...)
		}
		return slices.MinFunc(missing, time.Time.Compare)
	}, err
}

func (l *lesson) lookAtTally(ctx context.Context) (oldestMissing, error) {
	const litterSize = 160
	findings, err := call[class.Findings](ctx, l.teacher, "/teach/class/tasks/"+l.task, nil)
	shown := 0
	for _, tally := range findings.Tallies {
		shown += tally.Young / litterSize
	}
	return func() time.Time {
		l.mu.Lock()
		defer l.mu.Unlock()
		if shown < len(l.all) {
			return l.all[shown]
		}
		return time.Now()
	}, err
}
