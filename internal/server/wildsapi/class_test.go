package wildsapi

import (
	"encoding/json"
	"slices"
	"strconv"
	"sync"
	"testing"
	"time"

	"github.com/vivarium/vivarium/internal/creature"
	"github.com/vivarium/vivarium/internal/expedition"
	"github.com/vivarium/vivarium/internal/physics"
	"github.com/vivarium/vivarium/internal/server/live"
	"github.com/vivarium/vivarium/internal/wilds"
)

const classSize = 35

// pace keeps a player biting its way to and fro among the animals of the range's meadow.
func pace(step int) wilds.Keys {
	const stepsEachWay = 10 * physics.StepsPerSecond
	if step/stepsEachWay%2 == 0 {
		return wilds.Keys{wilds.KeyRight, "Space"}
	}
	return wilds.Keys{wilds.KeyLeft, "Space"}
}

// BenchmarkClassWork does the work of a class's worlds as fast as one core can.
// Each operation is one second of play for all of them, with every frame encoded.
func BenchmarkClassWork(b *testing.B) {
	anatomy := wilds.Measure(creature.Pair(creature.Bunny(), creature.Bird()))
	views := make([]*view, classSize)
	bytes := 0
	for b.Loop() {
		for i := range views {
			if views[i] == nil || views[i].world.Outcome != nil {
				views[i] = newView(wilds.New(wilds.Range, uint64(i), anatomy, anatomy.DefaultBindings()))
			}
			v := views[i]
			for range physics.StepsPerSecond {
				if v.step(pace(v.world.Steps)); v.world.Steps%stepsPerFrame == 0 {
					data, _ := json.Marshal(Update{Frame: v.frame()})
					bytes += len(data)
				}
			}
		}
	}
	b.ReportMetric(b.Elapsed().Seconds()/float64(b.N), "cores")
	b.ReportMetric(float64(bytes)/float64(b.N*classSize*1000), "kB/s/player")
}

// BenchmarkClassLive has a class play at once over sockets, against the real clock.
// It reports the slowest world's pace, where 1 is real time, and the gaps between frames.
func BenchmarkClassLive(b *testing.B) {
	b.Run("range", func(b *testing.B) {
		playAsAClass(b, func(s site, player string) *page { return s.setOut(player, bunny, "range") }, func(site) {})
	})
	// All the while, someone is making moves or loading a full pen.
	b.Run("expedition", func(b *testing.B) {
		playAsAClass(b, func(s site, player string) *page { return s.try(player, "night-eyes", 0) }, func(s site) {
			if s.bench("night-eyes").Moves < expedition.MaxMoves {
				s.move("night-eyes", cross(0, 1))
			}
		})
	})
}

func playAsAClass(b *testing.B, setOut func(s site, player string) *page, meanwhile func(site)) {
	const steps = 15 * physics.StepsPerSecond
	var gaps []time.Duration
	var slowest time.Duration
	for b.Loop() {
		s := newSite(b)
		var lock sync.Mutex
		var class sync.WaitGroup
		for i := range classSize {
			p := setOut(s, strconv.Itoa(i))
			p.awaitScene()
			class.Go(func() {
				began := time.Now()
				own := p.playUntil(steps)
				lock.Lock()
				defer lock.Unlock()
				gaps, slowest = append(gaps, own...), max(slowest, time.Since(began))
			})
		}
		for began := time.Now(); time.Since(began).Seconds() < steps*physics.StepTime; time.Sleep(time.Second / 10) {
			meanwhile(s)
		}
		class.Wait()
	}
	slices.Sort(gaps)
	b.ReportMetric(steps*physics.StepTime/slowest.Seconds(), "pace")
	b.ReportMetric(gaps[len(gaps)*99/100].Seconds()*1000, "ms-p99-gap")
}

func (p *page) playUntil(step int) (gaps []time.Duration) {
	for last := time.Now(); p.frame.Step < step; last = time.Now() {
		if update, err := p.read(); err != nil || update.Result != nil {
			p.Errorf("the trip ended at step %d: %v", p.frame.Step, err)
			break
		}
		gaps = append(gaps, time.Since(last))
		p.send(Request{Numbers: live.Numbers{Seen: p.frame.Number}, Keys: new([]string(pace(p.frame.Step)))})
	}
	return gaps
}
