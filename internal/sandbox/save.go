package sandbox

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"math"
	"math/big"

	"github.com/vivarium/vivarium/internal/fault"
	"github.com/vivarium/vivarium/internal/life/pattern"
)

const (
	saveVersion = 3 // version 1 had no start, and 2 had only two states and plain grids
	// A start is stored if its macrocell text is within this, as that of the largest random soup is.
	mostStartText = 6 << 20
)

// Saved is what outlasts a restart: the world, its start and its pace, but not its history.
// It is stored as one line of JSON, followed by the world as a gzipped macrocell file.
type Saved struct {
	Version int     `json:"version"`
	Scene   int     `json:"scene"`
	Seed    string  `json:"seed,omitempty"`
	Running bool    `json:"running"`
	Speed   float64 `json:"speed"`
	Stride  int     `json:"stride"`
	// Preferences are config.yml's at the time, so that what has changed there since can be applied.
	Preferences Preferences     `json:"preferences"`
	Pattern     pattern.Pattern `json:"-"`
	// Edits and FirstChange are the timeline's.
	Edits       int      `json:"edits,omitempty"`
	FirstChange *big.Int `json:"firstChange,omitempty"`

	start *start
}

// header is the line of JSON. With the start inside it, every version's world follows that line.
type header struct {
	Saved
	Start []byte `json:"start,omitempty"` // a gzipped macrocell file
}

// Save returns the present, which later commands leave untouched.
func (s *Sandbox) Save() Saved {
	return Saved{
		Version: saveVersion, Scene: s.scene, Seed: s.seed, Running: s.running, Speed: s.speed, Stride: s.stride,
		Preferences: s.options.Preferences, Pattern: s.labelled(s.universe.Snapshot()),
		Edits: s.edits, FirstChange: s.firstChange, start: s.start,
	}
}

// HasStart reports whether [Saved.WithoutStart] would leave anything out.
func (saved Saved) HasStart() bool { return saved.start != nil }

// WithoutStart is for a store that has room only for the world itself.
func (saved Saved) WithoutStart() Saved {
	saved.start = nil
	return saved
}

// Encode returns the stored form.
func (saved Saved) Encode(ctx context.Context) ([]byte, error) {
	packed, err := saved.start.pack(ctx)
	if err != nil {
		return nil, err
	}
	var data bytes.Buffer
	if err := json.NewEncoder(&data).Encode(header{saved, packed}); err != nil {
		return nil, err
	}
	err = pattern.Write(ctx, &data, saved.Pattern, pattern.Macrocell.Gzipped(), pattern.Limits{})
	return data.Bytes(), err
}

// pack returns the start's stored form, or nothing if there is none or it is too large.
func (s *start) pack(ctx context.Context) ([]byte, error) {
	if s == nil {
		return nil, nil
	}
	if packed := s.packed.Load(); packed != nil {
		return *packed, nil
	}
	var file bytes.Buffer
	err := pattern.Write(ctx, &file, pattern.Pattern{World: s.world}, pattern.Macrocell.Gzipped(), pattern.Limits{UnpackedBytes: mostStartText})
	packed := file.Bytes()
	if fault.Is(err, fault.TooLarge) {
		packed = nil
	} else if err != nil {
		return nil, err
	}
	s.packed.Store(&packed)
	return packed, nil
}

// unpackStart returns nil for a start that is missing or damaged, since the world is whole without it.
func unpackStart(ctx context.Context, packed []byte, now *big.Int) *start {
	if len(packed) == 0 {
		return nil
	}
	p, err := pattern.Parse(ctx, packed, pattern.Limits{UnpackedBytes: mostStartText})
	if err != nil || p.Generation.Cmp(now) > 0 {
		return nil
	}
	s := startAt(p.World)
	s.packed.Store(&packed)
	return s
}

// Decode reads what [Saved.Encode] stored.
func Decode(ctx context.Context, data []byte) (Saved, error) {
	line, _, _ := bytes.Cut(data, []byte("\n"))
	var head header
	err := json.Unmarshal(line, &head)
	saved := head.Saved
	if saved.Version > saveVersion {
		return Saved{}, fault.New(fault.Invalid, "it was saved by a newer Vivarium (format %d)", saved.Version)
	}
	if err == nil {
		saved.Pattern, err = pattern.Parse(ctx, PatternFile(data), pattern.Limits{Nodes: math.MaxInt32})
	}
	if err != nil {
		return Saved{}, cmp.Or(ctx.Err(), fault.New(fault.Invalid, "it is damaged: %w", err))
	}
	saved.start = unpackStart(ctx, head.Start, saved.Pattern.Generation)
	return saved, ctx.Err()
}

// PatternFile returns the gzipped macrocell file within a stored world, without reading it.
// Of data that has no such part, it returns the whole.
func PatternFile(data []byte) []byte {
	return data[bytes.IndexByte(data, '\n')+1:]
}

// Restore returns the sandbox that was saved.
func Restore(saved Saved, options Options) (*Sandbox, error) {
	s, err := New(saved.Pattern, options)
	if err != nil {
		return nil, err
	}
	s.scene, s.scenes = saved.Scene, saved.Scene
	return s, s.resume(saved)
}

// Replace takes up a world that was saved elsewhere. Undo brings the present one back.
func (s *Sandbox) Replace(saved Saved) error {
	if err := s.Open(saved.Pattern); err != nil {
		return err
	}
	return s.resume(saved)
}

// resume takes up a saved world's start, if there is memory for it, its pace, and then the preferences that have changed since.
func (s *Sandbox) resume(saved Saved) error {
	if saved.start != nil && s.reserve(weigh(saved.start.world.Cells)) == nil {
		s.timeline = timeline{start: saved.start, edits: saved.Edits, firstChange: saved.FirstChange}
	}
	options := s.options
	s.options.Preferences, s.seed, s.running = saved.Preferences, saved.Seed, saved.Running
	return errors.Join(s.setSpeed(saved.Speed), s.setStride(float64(saved.Stride)), s.Configure(options))
}
