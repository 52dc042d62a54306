package engine_test

import (
	"context"
	"fmt"
	"math/big"
	"testing"
	"time"

	"github.com/vivarium/vivarium/internal/life"
	"github.com/vivarium/vivarium/internal/life/engine"
)

// BenchmarkFrame is what the page asks for between steps, of a 2048x2048 soup.
func BenchmarkFrame(b *testing.B) {
	const width, height = 1920, 1080
	world, shades := soup("B3/S23", 2048), make([]byte, width*height)
	for _, kind := range []engine.Kind{engine.Tiles, engine.Hash} {
		e := start(b, world, engine.Options{Kind: kind})
		advance(b, e, 100)
		for _, scale := range []int{0, 1, 2, 3, 4, 8} {
			view := life.View{Origin: life.Pt(-width/2<<scale, -height/2<<scale), Scale: scale, Width: width, Height: height}
			b.Run(fmt.Sprintf("%s/scale=%d", kind, scale), func(b *testing.B) {
				for b.Loop() {
					e.Draw(view, shades)
					e.Population()
					e.Bounds()
				}
			})
		}
	}
}

// BenchmarkSlices runs a soup in one call, and in calls that are cancelled as the page's are.
func BenchmarkSlices(b *testing.B) {
	for kind, side := range map[engine.Kind]int64{engine.Auto: 2048, engine.Hash: 256} {
		world, target := soup("B3/S23", side), big.NewInt(1<<14)
		for _, slice := range []time.Duration{time.Hour, 25 * time.Millisecond} {
			b.Run(fmt.Sprintf("%s/%v", kind, slice), func(b *testing.B) {
				var latest time.Duration
				for b.Loop() {
					for e := start(b, world, engine.Options{Kind: kind}); e.Generation().Cmp(target) < 0; {
						deadline := time.Now().Add(slice)
						ctx, cancel := context.WithDeadline(b.Context(), deadline)
						if err := e.Advance(ctx, new(big.Int).Sub(target, e.Generation())); err != nil && ctx.Err() == nil {
							b.Fatal(err)
						}
						cancel()
						latest = max(latest, time.Since(deadline))
					}
				}
				b.ReportMetric(latest.Seconds()*1000, "ms-late")
			})
		}
	}
}
