package sandbox

import (
	"cmp"

	"github.com/vivarium/vivarium/internal/life"
	"github.com/vivarium/vivarium/internal/life/pattern"
	"github.com/vivarium/vivarium/internal/life/pattern/library"
)

// Open replaces the world with a pattern, paused. Undo brings the old one back.
func (s *Sandbox) Open(p pattern.Pattern) error {
	if err := s.replace(p.World, labelOf(p)); err != nil {
		return err
	}
	s.newScene()
	s.pause()
	return nil
}

// openChosen is Open for a pattern picked by its picture, which does not show that it has a rule of its own.
func (s *Sandbox) openChosen(p pattern.Pattern) error {
	rule := s.rule
	err := s.Open(p)
	if err == nil && s.rule != rule {
		s.notices = append(s.notices, s.Replaced(cmp.Or(p.Name, "the pattern")))
	}
	return err
}

// openKeepingHistory is openChosen, with history shown if it is now.
func (s *Sandbox) openKeepingHistory(p pattern.Pattern) error {
	if s.rule.Family() == life.History && p.Rule.Family() == life.TwoState {
		p.Rule = p.Rule.WithMarks(life.History)
	}
	return s.openChosen(p)
}

func (s *Sandbox) playExample(name string) error {
	exhibit, ok := library.FindExhibit(name)
	if !ok {
		return refuse("the gallery has no rule %q", name)
	}
	if err := s.Open(exhibit.Example(s.random)); err != nil {
		return err
	}
	s.running = true
	return nil
}

// replace starts afresh with another world, and leaves the camera and the clock alone.
func (s *Sandbox) replace(world life.World, origin label) error {
	if err := s.put(func(life.World) life.World { return world }); err != nil {
		return err
	}
	s.history.newest().before = replacing
	s.label, s.selection, s.timeline, s.held = origin, nil, timeline{}, nil
	return nil
}

func (s *Sandbox) newScene() {
	s.scenes++
	s.scene = s.scenes
}

func fromLibrary(name string, use func(pattern.Pattern) error) error {
	entry, ok := library.Find(name)
	if !ok {
		return refuse("the library has no pattern %q", name)
	}
	return use(entry.Pattern())
}

// clear also pauses, since whoever clears is about to draw.
func (s *Sandbox) clear() error {
	if err := s.replace(life.NewWorld(s.rule, life.Cells{}), label{}); err != nil {
		return err
	}
	s.pause()
	return nil
}

func (s *Sandbox) plant(key string) error {
	seed, ok := s.options.Seeds[key]
	if !ok {
		return refuse("seed_patterns.yml has no pattern for the key %s", key)
	}
	rule := s.rule
	if seed.HasRule {
		rule = seed.Rule.WithGrid(s.rule.Grid())
	}
	seed.World = life.NewWorld(rule, seed.Cells.CentreOn(life.Pt(0, 0)))
	if err := s.openChosen(seed); err != nil {
		return err
	}
	s.seed = key
	return nil
}
