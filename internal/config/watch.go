package config

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/vivarium/vivarium/internal/life"
	"github.com/vivarium/vivarium/internal/life/ruletable"
)

// pollInterval is how often the files are looked at. Reading two small files is
// cheap, and unlike change notifications it works the same for a save by rename,
// a folder made later, a symbolic link, a network drive and a container's volume.
const pollInterval = 150 * time.Millisecond

// Watcher holds the last good settings from the two files. It is safe for
// concurrent use, and a nil *Watcher holds the defaults for ever.
type Watcher struct {
	mu          sync.Mutex
	settings    Settings
	files       [2]watchedFile
	tables      life.Tables
	subscribers map[chan struct{}]bool
}

type watchedFile struct {
	path     string
	apply    func(s *Settings, doc *document) error
	seen     snapshot // at the last look
	applied  snapshot
	err      error
	warnings []string // of a file that was applied
}

// A snapshot is what one look at a file found. Its content is nil if there was none.
type snapshot struct {
	content []byte
	err     error
}

func readSnapshot(path string) snapshot {
	content, err := readFile(path)
	return snapshot{content, err}
}

func (s snapshot) same(other snapshot) bool {
	return bytes.Equal(s.content, other.content) && fmt.Sprint(s.err) == fmt.Sprint(other.err)
}

// NewWatcher reads the files. Call [Watcher.Run] to follow them.
func NewWatcher(paths Paths) *Watcher {
	w := &Watcher{
		settings:    Default(),
		files:       [2]watchedFile{{path: paths.Config, apply: applyConfig}, {path: paths.Patterns, apply: applySeeds}},
		tables:      paths.Tables.Then(ruletable.BuiltIn),
		subscribers: map[chan struct{}]bool{},
	}
	for i := range w.files {
		w.files[i].seen = readSnapshot(w.files[i].path)
		w.accept(&w.files[i])
	}
	return w
}

func applyConfig(s *Settings, doc *document) error {
	parsed, err := parseConfig(doc)
	if err == nil {
		parsed.Seeds = s.Seeds
		*s = parsed
	}
	return err
}

func applySeeds(s *Settings, doc *document) error {
	seeds, err := parseSeeds(doc)
	if err == nil {
		s.Seeds = seeds
	}
	return err
}

// Run follows the files until ctx ends. Call it once.
func (w *Watcher) Run(ctx context.Context) {
	ticker := time.NewTicker(pollInterval)
	defer ticker.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
			w.poll()
		}
	}
}

// poll accepts a change once two looks agree, since an editor that is saving
// leaves a file empty, half written or missing for a moment.
func (w *Watcher) poll() {
	for i := range w.files {
		file := &w.files[i]
		before := file.seen
		file.seen = readSnapshot(file.path)
		if file.seen.same(before) && !file.seen.same(file.applied) {
			w.accept(file)
		}
	}
}

func (w *Watcher) accept(file *watchedFile) {
	w.mu.Lock()
	defer w.mu.Unlock()
	file.applied, file.err, file.warnings = file.seen, file.seen.err, nil
	if file.err == nil {
		doc := newDocument(file.path, file.seen.content)
		doc.tables = w.tables
		if file.err = file.apply(&w.settings, doc); file.err == nil {
			file.warnings = doc.warnings
		}
	}
	for subscriber := range w.subscribers {
		select {
		case subscriber <- struct{}{}:
		default: // it has yet to hear of the last change
		}
	}
}

// Current returns the last good settings.
func (w *Watcher) Current() Settings {
	if w == nil {
		return Default()
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.settings
}

// Problem is [Watcher.Err] and [Watcher.Warnings] in one, for the page. It is nil if there is nothing to mend.
func (w *Watcher) Problem() error {
	var problems []error
	if err := w.Err(); err != nil {
		problems = append(problems, fmt.Errorf("%w (the last good settings stay)", err))
	}
	for _, warning := range w.Warnings() {
		problems = append(problems, errors.New(warning))
	}
	return errors.Join(problems...)
}

// Err says why the files as they stand were not applied, a line for each, or is nil.
func (w *Watcher) Err() error {
	if w == nil {
		return nil
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	return errors.Join(w.files[0].err, w.files[1].err)
}

// Warnings says what is doubtful in the files that were applied as they stand.
func (w *Watcher) Warnings() []string {
	if w == nil {
		return nil
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	return slices.Concat(w.files[0].warnings, w.files[1].warnings)
}

// Files returns the paths of the files that exist and were read without a mistake.
func (w *Watcher) Files() (paths []string) {
	if w == nil {
		return nil
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	for i := range w.files {
		if file := &w.files[i]; file.applied.content != nil && file.err == nil {
			paths = append(paths, file.path)
		}
	}
	return paths
}

// Subscribe returns a channel that signals when a file has changed, for better or
// worse, and a function that ends the subscription. Signals do not queue.
func (w *Watcher) Subscribe() (changed <-chan struct{}, stop func()) {
	if w == nil {
		return nil, func() {}
	}
	subscriber := make(chan struct{}, 1)
	w.mu.Lock()
	defer w.mu.Unlock()
	w.subscribers[subscriber] = true
	return subscriber, func() {
		w.mu.Lock()
		defer w.mu.Unlock()
		delete(w.subscribers, subscriber)
	}
}
