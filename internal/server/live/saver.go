package live

import (
	"cmp"
	"context"
	"crypto/sha256"
	"sync"
	"time"

	"github.com/vivarium/vivarium/internal/fault"
	"github.com/vivarium/vivarium/internal/server/wire"
	"github.com/vivarium/vivarium/internal/store/documents"
)

// Documents is the part of the store that a [Saver] uses. Its calls limit their own time.
type Documents interface {
	Load(ctx context.Context, player, name string) (documents.Document, error)
	Claim(ctx context.Context, player, name string) (documents.Document, error)
	Revision(ctx context.Context, player, name string) (int64, error)
	Save(ctx context.Context, player, name string, data []byte, revision int64) (int64, error)
}

// Kind describes the document that a room keeps for each player.
type Kind struct {
	Name string
	// Shared lets several processes have it open, each following the others' saves.
	// Otherwise opening it claims it, and the process that had it can save no more.
	Shared bool
	// Spent, if it is set, reports stored data that has nothing left to lose.
	Spent func(data []byte) bool
}

// Snapshot encodes a world as it was at one moment. It is called later, on another goroutine.
type Snapshot func(context.Context) ([]byte, error)

// Status is how a document stands with the store.
type Status struct {
	// Saving says that a snapshot is waiting to be written.
	Saving bool
	// Took is how long the last write took, with its encoding.
	Took time.Duration
	// Problem is why it is not being saved.
	Problem error
	// Unread says that the occupant has never seen what is stored.
	Unread bool
	// Replaced says that the store holds something other than what the occupant
	// builds on. Its snapshots are dropped until it calls [Saver.Adopt].
	Replaced bool
}

// Reason words the Problem for the player, and is empty if there is none.
func (s Status) Reason() string {
	switch {
	case s.Problem == nil:
		return ""
	case fault.Is(s.Problem, fault.Internal):
		return wire.InternalReason
	}
	return s.Problem.Error()
}

// Saver stands between one player's world and the store, so that the world never waits
// for a disk. It holds the newest snapshot until it is written, and it never writes over
// anything but what its occupant has read: not another process's save, not a restored
// backup, and not a document that was out of reach.
type Saver struct {
	documents Documents
	kind      Kind
	player    string
	wake      chan struct{}
	changed   chan struct{}

	storing sync.Mutex // held across calls to the store
	// unconfirmed is the hash of a failed write, which may have been committed all the same.
	unconfirmed *[sha256.Size]byte

	mu                sync.Mutex
	opened, unread    bool
	revision          int64 // the last that we have seen stored
	held              *heldSnapshot
	replacement       *[]byte
	took              time.Duration
	readErr, writeErr error
}

// heldSnapshot is encoded once, however often its write is tried.
type heldSnapshot struct {
	encode  Snapshot // nil once data is filled
	data    []byte
	smaller Snapshot // or nil
}

func (h *heldSnapshot) bytes(ctx context.Context) ([]byte, error) {
	if h.encode != nil {
		err := wire.Contain(func() (err error) {
			h.data, err = h.encode(ctx)
			return err
		})
		if err != nil {
			return nil, err
		}
		h.encode = nil
	}
	return h.data, nil
}

func newSaver(documents Documents, kind Kind, player string) *Saver {
	return &Saver{documents: documents, kind: kind, player: player, wake: make(chan struct{}, 1), changed: make(chan struct{}, 1)}
}

// Open returns what a new occupant starts from: an earlier one's snapshot that is still
// unsaved, or else the stored document, which may be empty. If it fails, the occupant
// may start afresh: the saver keeps trying, and says Replaced if there was something.
func (s *Saver) Open(ctx context.Context) ([]byte, error) {
	s.storing.Lock()
	defer s.storing.Unlock()
	defer signal(s.wake)
	if s.Status().Saving {
		s.synchronise(context.WithoutCancel(ctx))
	}
	if held := s.holding(); held != nil {
		return held.bytes(ctx)
	}

	var document documents.Document
	var claimErr, err error
	if !s.kind.Shared {
		document, claimErr = s.documents.Claim(ctx, s.player, s.kind.Name)
	}
	if s.kind.Shared || claimErr != nil {
		document, err = s.documents.Load(ctx, s.player, s.kind.Name)
	}
	s.unconfirmed = nil
	s.update(func() {
		s.opened, s.unread, s.revision = true, err != nil, document.Revision
		s.replacement, s.readErr, s.writeErr = nil, err, nil
		if claimErr != nil && err == nil {
			// A full disk still reads, so play goes on. Writing the same data later makes the claim.
			s.held, s.writeErr = &heldSnapshot{data: document.Data}, claimErr
		}
	})
	return document.Data, err
}

// Save hands over a snapshot, in place of any not yet written. It does not wait.
func (s *Saver) Save(snapshot Snapshot) { s.SaveOrElse(snapshot, nil) }

// SaveOrElse is Save with a smaller snapshot, which is written if the store has no room for the first.
func (s *Saver) SaveOrElse(snapshot, smaller Snapshot) {
	s.hold(&heldSnapshot{encode: snapshot, smaller: smaller})
	signal(s.wake)
}

// SaveBeat is the longest that [Saver.SaveSoon] puts off a write.
const SaveBeat = 100 * time.Millisecond

// SaveSoon is Save for a snapshot that can wait for the next beat. All savers keep the same
// beat, so that a crowd's routine saves share a few commits, which cost far more than their rows.
func (s *Saver) SaveSoon(snapshot Snapshot) {
	s.hold(&heldSnapshot{encode: snapshot})
	beat := time.Now().Truncate(SaveBeat).Add(SaveBeat)
	time.AfterFunc(time.Until(beat), func() { signal(s.wake) })
}

func (s *Saver) hold(snapshot *heldSnapshot) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.replacement == nil {
		s.held = snapshot
	}
}

// Changed receives when the [Status] may have changed.
func (s *Saver) Changed() <-chan struct{} { return s.changed }

// Status says how the document stands.
func (s *Saver) Status() Status {
	s.mu.Lock()
	defer s.mu.Unlock()
	return Status{
		Saving: s.held != nil, Took: s.took, Problem: cmp.Or(s.readErr, s.writeErr),
		Unread: s.unread, Replaced: s.replacement != nil,
	}
}

// Adopt returns what has replaced the document, which later snapshots must build on.
// It may be called only when the status is Replaced.
func (s *Saver) Adopt() []byte {
	s.mu.Lock()
	defer s.mu.Unlock()
	data := *s.replacement
	s.replacement, s.unread = nil, false
	return data
}

// Refresh waits until the status reflects the store as it is now. It does not
// wait for a save under way, which will meet any change by itself.
func (s *Saver) Refresh(ctx context.Context) {
	if status := s.Status(); status.Saving && status.Problem == nil {
		return
	}
	s.storing.Lock()
	defer s.storing.Unlock()
	s.check(context.WithoutCancel(ctx))
}

// SetAside keeps a copy of a damaged document, which may then be saved over.
func (s *Saver) SetAside(ctx context.Context, data []byte) error {
	_, err := s.documents.Save(ctx, s.player, s.kind.Name+"-damaged", data, documents.AnyRevision)
	if fault.Is(err, fault.TooLarge) {
		return nil // a full store must not keep its player out for ever
	}
	return err
}

func (s *Saver) holding() *heldSnapshot {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.held
}

func (s *Saver) update(change func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	change()
	signal(s.changed)
}
