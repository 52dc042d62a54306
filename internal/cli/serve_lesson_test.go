package cli

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/vivarium/vivarium/internal/class"
	"github.com/vivarium/vivarium/internal/server/classapi"
	"github.com/vivarium/vivarium/internal/store/storetest"
)

func decoded[T any](t *testing.T, answer []byte) (value T) {
	t.Helper()
	if err := json.Unmarshal(answer, &value); err != nil {
		t.Fatal(err)
	}
	return value
}

// handIn reports whether a try was acknowledged.
func (p pupil) handIn(server *serverProcess, task string, try int) bool {
	body := fmt.Sprintf(`{"try":%d,"answers":["50","sooner","5"]}`, try)
	request, _ := http.NewRequestWithContext(p.t.Context(), http.MethodPost, server.url+"/api/class/work/"+task+"/answer", strings.NewReader(body))
	request.Header = p.header
	return replyOf(p.client.Do(request)).status == http.StatusOK
}

// The teacher is on another process throughout.
func TestAcknowledgedHandInsSurviveAKill(t *testing.T) {
	const pupils, tasks, enough = 8, 5, 40
	_, postgres := onPostgres(t)
	for _, flags := range [][]string{onSQLite(t), postgres} {
		flags = append(flags, "--public")
		killed, other := startServer(t, flags...), startServer(t, flags...)
		teacher, teach := newPupil(t, other), other.url+"/api/teach/class"
		teacher.header.Set("Authorization", "Bearer "+decoded[classapi.Made](t, teacher.ask(http.MethodPost, teach+"es", `{"name":"Year 10"}`)).Secret)
		for range tasks {
			teacher.ask(http.MethodPost, teach+"/tasks", fmt.Sprintf(`{"form":"problem","subject":"drift","tries":%d}`, class.MaxTries))
		}
		board := decoded[classapi.Board](t, teacher.ask(http.MethodGet, teach, ""))

		var acknowledged [pupils][tasks]int
		var total atomic.Int32
		var lesson sync.WaitGroup
		var joined []pupil
		for i := range pupils {
			joined = append(joined, newPupil(t, killed))
			joined[i].ask(http.MethodPost, killed.url+"/api/class/join", fmt.Sprintf(`{"code":%q,"name":"Pupil %d"}`, board.Code, i))
		}
		for i, p := range joined {
			lesson.Go(func() {
				for j, task := range board.Tasks {
					for p.handIn(killed, task.ID, acknowledged[i][j]+1) {
						acknowledged[i][j]++
						total.Add(1)
					}
				}
			})
		}
		storetest.Eventually(t, "pupils are handing in", func() bool { return total.Load() >= enough })
		killed.kill()
		lesson.Wait()
		other.kill()

		again := startServer(t, flags...)
		for i, row := range decoded[classapi.Board](t, teacher.ask(http.MethodGet, again.url+"/api/teach/class", "")).Rows {
			for j, cell := range row.Cells {
				// One more may have been stored, and its answer lost.
				if cell.Used < acknowledged[i][j] || cell.Used > acknowledged[i][j]+1 {
					t.Errorf("%s had %d tries acknowledged, and %d are stored", row.Name, acknowledged[i][j], cell.Used)
				}
			}
		}
	}
}
