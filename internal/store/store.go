// Package store keeps what must outlive the server: scores and their replays,
// each player's Survival run, and each player's documents. It runs on SQLite or
// PostgreSQL, and can keep the scores apart in the older server's JSON file.
//
// It knows no room: replays, runs and documents are opaque bytes. A write that
// returns nil is on disk. Every method is safe for concurrent use.
package store

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"path/filepath"
	"strings"
	"sync/atomic"

	"github.com/vivarium/vivarium/internal/fault"
)

// Memory is the URL of a store that forgets everything when it closes.
const Memory = "memory"

// FileName is the name of the SQLite database in the data directory.
const FileName = "vivarium.db"

// Options say where a store keeps its data.
type Options struct {
	// URL is a PostgreSQL URL, or [Memory], or empty for SQLite in Dir.
	URL string
	// Dir is the data directory. It is made when first needed.
	Dir string
	// ScoresFile, if set, keeps the scores in this JSON file and not in the database.
	ScoresFile string
	// Serving keeps the runs that finish during an outage in files in Dir, and takes up
	// any that are there. A command does not, for it may have been given another database.
	Serving bool
	// MaxPlayerBytes limits the total size of a player's documents and,
	// separately, of their replays. Zero is no limit.
	MaxPlayerBytes int64
	// Log hears of outages and recoveries. Nil is silent.
	Log *slog.Logger
}

// Store is an open store.
type Store struct {
	db     *database
	scores *database // db itself, unless the scores are in a score file

	maxPlayerBytes int64
	log            *slog.Logger
	failing        atomic.Bool // nothing has been written since the last failure
	closed         atomic.Bool
	backlog        *backlog
	tops           topCache
}

// Open opens a store, creating it or migrating it as needed.
// It refuses data from a newer version, and leaves it untouched.
func Open(ctx context.Context, options Options) (*Store, error) {
	db, err := openDatabase(ctx, options)
	if err != nil {
		return nil, err
	}
	scores := db
	if options.ScoresFile != "" {
		if scores, err = openScoreFile(ctx, options.ScoresFile); err != nil {
			return nil, errors.Join(err, db.close())
		}
	}
	s := &Store{
		db:             db,
		scores:         scores,
		maxPlayerBytes: options.MaxPlayerBytes,
		log:            cmp.Or(options.Log, slog.New(slog.DiscardHandler)),
	}
	s.backlog = startBacklog(s, options)
	return s, nil
}

func openDatabase(ctx context.Context, options Options) (*database, error) {
	scheme, _, _ := strings.Cut(options.URL, "://")
	switch {
	case options.URL == "":
		return openSQLite(ctx, filepath.Join(options.Dir, FileName))
	case options.URL == Memory:
		return openMemory(ctx)
	case scheme == "postgres" || scheme == "postgresql":
		return openPostgres(ctx, options.URL)
	}
	// The URL may hold a password, so it is not repeated.
	return nil, fault.New(fault.Invalid, "the database URL must start with postgres://, or be %q", Memory)
}

// String says where the data is, with no password.
func (s *Store) String() string {
	if s.scores != s.db {
		return s.db.place + ", with scores in " + s.scores.place
	}
	return s.db.place
}

// Close finishes the writes in progress and closes the store. Closing it again does nothing.
func (s *Store) Close() error {
	if s.closed.Swap(true) {
		return nil
	}
	err := s.backlog.close()
	if s.scores != s.db {
		err = errors.Join(err, s.scores.close())
	}
	return errors.Join(err, s.db.close())
}

// Check returns an Unavailable fault if the store cannot be used just now.
func (s *Store) Check(ctx context.Context) error {
	if !s.failing.Load() {
		var version int
		return s.explain(s.db.get(ctx, selectVersion, nil, &version))
	}
	// A full disk still reads, so only a write shows that a failure is over.
	touch := func(tx *transaction) error {
		_, err := tx.exec(`UPDATE vivarium_schema SET checked_at = $1`, now())
		return err
	}
	if s.scores != s.db {
		if err := s.scores.write(ctx, touch); err != nil {
			return s.explain(err)
		}
	}
	return s.write(ctx, s.db, touch)
}

// write makes a change on a player's behalf.
func (s *Store) write(ctx context.Context, db *database, change func(*transaction) error) error {
	err := db.write(ctx, change)
	if err == nil && s.failing.CompareAndSwap(true, false) {
		s.log.Info("storage works again")
	}
	return s.explain(err)
}

// explain turns a database's failure into a fault for a player. The cause names
// hosts and paths, so it goes to the log alone, once for each outage.
func (s *Store) explain(err error) error {
	if err == nil || isRefusal(err) || errors.Is(err, context.Canceled) {
		return err
	}
	if s.failing.CompareAndSwap(false, true) {
		s.log.Error("storage is failing", "error", err)
	}
	if isDiskFull(err) {
		return fault.New(fault.Unavailable, "the server's disk is full or failing")
	}
	return fault.New(fault.Unavailable, "the server's storage is unavailable just now")
}

// isRefusal tells the store's own answers, such as Conflict, from a database's failures.
func isRefusal(err error) bool {
	return fault.CodeOf(err) != fault.Internal
}
