package cli

import (
	"fmt"
	"maps"
	"net/http"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/vivarium/vivarium/internal/store/storetest"
)

// writers post scores from several connections at once, and note those that are acknowledged.
type writers struct {
	mu           sync.Mutex
	acknowledged map[int64]string
	running      sync.WaitGroup
}

// start returns once the writers are in full flow. Each stops at its first failure.
func (w *writers) start(t *testing.T, server *serverProcess) {
	const connections, enough = 8, 40
	before := len(w.noted())
	for writer := range connections {
		w.running.Go(func() {
			for i := 0; ; i++ {
				name := fmt.Sprint(before, writer, i)
				reply := server.postScore(name)
				if reply.ID == 0 {
					return
				}
				w.note(t, reply.ID, name)
			}
		})
	}
	storetest.Eventually(t, "scores are being written", func() bool { return len(w.noted()) >= before+enough })
}

func (w *writers) note(t *testing.T, id int64, name string) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.acknowledged[id] != "" {
		t.Errorf("id %d was given twice", id)
	}
	w.acknowledged[id] = name
}

func (w *writers) noted() map[int64]string {
	w.mu.Lock()
	defer w.mu.Unlock()
	return maps.Clone(w.acknowledged)
}

func newWriters() *writers {
	return &writers{acknowledged: map[int64]string{}}
}

func wantStored(t *testing.T, acknowledged map[int64]string, flags ...string) {
	t.Helper()
	stored := storedNames(t, flags...)
	for id, name := range acknowledged {
		if stored[id] != name {
			t.Errorf("score %d was acknowledged as %q, and is stored as %q", id, name, stored[id])
		}
	}
}

func onSQLite(t *testing.T) []string {
	return []string{"--data", t.TempDir()}
}

func onScoreFile(t *testing.T) []string {
	return append(onSQLite(t), "--scores-file", filepath.Join(t.TempDir(), "high-scores.json"))
}

func onPostgres(t *testing.T) (*storetest.Postgres, []string) {
	database := storetest.StartPostgres(t)
	t.Cleanup(database.Close)
	return database, append(onSQLite(t), "--database-url", database.NewDatabase(t))
}

func TestAcknowledgedScoresSurviveKill(t *testing.T) {
	for name, place := range map[string]func(*testing.T) []string{
		"sqlite":     onSQLite,
		"score file": onScoreFile,
		"postgres": func(t *testing.T) []string {
			_, flags := onPostgres(t)
			return flags
		},
	} {
		t.Run(name, func(t *testing.T) {
			flags, writers := place(t), newWriters()
			for range 4 {
				server := startServer(t, flags...)
				writers.start(t, server)
				server.kill()
				writers.running.Wait()
			}
			wantStored(t, writers.acknowledged, flags...)
		})
	}
}

func TestStoppingDuringWritesIsClean(t *testing.T) {
	flags, writers := onSQLite(t), newWriters()
	server := startServer(t, flags...)
	writers.start(t, server)
	server.stop(t)
	writers.running.Wait()
	wantStored(t, writers.acknowledged, flags...)
}

func TestBackupWhileServing(t *testing.T) {
	live, restored, writers := onSQLite(t), onSQLite(t), newWriters()
	server := startServer(t, live...)
	writers.start(t, server)
	before := writers.noted()
	file := filepath.Join(t.TempDir(), "backup")
	for _, args := range [][]string{append([]string{"backup", file}, live...), append([]string{"restore", file}, restored...)} {
		if output, err := vivarium(t, args...).CombinedOutput(); err != nil {
			t.Errorf("%v: %v\n%s", args, err, output)
		}
		server.kill()
	}
	writers.running.Wait()
	wantStored(t, before, restored...)
}

// wantOutage checks that visitors are told of a failure of storage, and can still load the page.
func wantOutage(t *testing.T, server *serverProcess, told string) {
	t.Helper()
	for _, reply := range []reply{server.postScore("too late"), server.get("/healthz")} {
		if reply.status != http.StatusServiceUnavailable || !strings.Contains(reply.Error, told) {
			t.Errorf("the reply is %d %q, want 503 and %q", reply.status, reply.Error, told)
		}
	}
	if page := server.get("/"); page.status != http.StatusOK {
		t.Errorf("the page's status is %d", page.status)
	}
}

// wantRecovery checks that a server mends by itself, and has lost nothing.
func wantRecovery(t *testing.T, server *serverProcess, writers *writers, flags []string) {
	t.Helper()
	storetest.Eventually(t, "the server is healthy", func() bool { return server.get("/healthz").status == http.StatusOK })
	writers.start(t, server)
	server.kill()
	writers.running.Wait()
	wantStored(t, writers.acknowledged, flags...)
	if log := server.log.String(); !strings.Contains(log, "storage is failing") || !strings.Contains(log, "storage works again") {
		t.Errorf("the log does not tell of the outage:\n%s", log)
	}
}

func TestServerOutlivesItsDatabase(t *testing.T) {
	database, flags := onPostgres(t)
	server, writers := startServer(t, flags...), newWriters()
	writers.start(t, server)
	database.Crash(t)
	writers.running.Wait()
	wantOutage(t, server, "storage is unavailable")
	database.Start(t)
	wantRecovery(t, server, writers, flags)
}
