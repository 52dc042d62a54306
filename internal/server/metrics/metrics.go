// Package metrics counts what the process does, for Prometheus. Like the log,
// there is one set for the process. Label values must come from the program,
// never from a visitor, since each distinct one is kept for ever.
package metrics

import (
	"fmt"
	"io"
	"sync"
	"time"

	vm "github.com/VictoriaMetrics/metrics"
)

// latenessBounds are in seconds, and cluster around the 20 ms that a player may notice.
var latenessBounds = []float64{0.001, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.25, 1}

// Visit counts a load of a room's page.
func Visit(room string) {
	count("vivarium_visits_total", "room", room)
}

// RunStarted counts a Survival run that began.
func RunStarted(difficulty string) {
	count("vivarium_runs_started_total", "difficulty", difficulty)
}

// RunFinished counts a Survival run that was played to its end.
func RunFinished(difficulty string) {
	count("vivarium_runs_finished_total", "difficulty", difficulty)
}

// Forecast counts one that was made for a Survival player's ghost.
func Forecast() { vm.GetOrCreateCounter("vivarium_forecasts_total").Inc() }

// Error counts an error that was sent to a visitor, by its fault code.
func Error(code string) {
	count("vivarium_errors_total", "code", code)
}

// latenesses holds each room's histogram, since ticks are too many to spell its name for each.
var latenesses sync.Map

// Tick records how long after its due time a room's world was stepped.
func Tick(room string, lateness time.Duration) {
	histogram, known := latenesses.Load(room)
	if !known {
		histogram = vm.GetOrCreatePrometheusHistogramExt(`vivarium_tick_lateness_seconds{room="`+room+`"}`, latenessBounds)
		latenesses.Store(room, histogram)
	}
	histogram.(*vm.PrometheusHistogram).Update(max(lateness, 0).Seconds())
}

// Jobs records a change in the number of heavy jobs, running or waiting.
func Jobs(change int64) { adjust("vivarium_jobs", change) }

// JobMemory records a change in the bytes that are set aside for jobs.
func JobMemory(change int64) { adjust("vivarium_job_memory_bytes", change) }

// JobTime counts a turn that a job had on a core.
func JobTime(kind string, took time.Duration) {
	vm.GetOrCreateFloatCounter(`vivarium_job_seconds_total{kind="` + kind + `"}`).Add(took.Seconds())
}

// SandboxMemory records a change in the bytes that the Sandboxes hold.
func SandboxMemory(change int64) { adjust("vivarium_sandbox_memory_bytes", change) }

func adjust(name string, change int64) { vm.GetOrCreateGauge(name, nil).Add(float64(change)) }

func count(name, label, value string) {
	vm.GetOrCreateCounter(fmt.Sprintf("%s{%s=%q}", name, label, value)).Inc()
}

// Gauges are the figures that are read at the moment of asking.
type Gauges struct {
	Sockets        int
	UnsavedRuns    int
	StoredBytes    int64
	MaxStoredBytes int64 // zero for no limit
}

// Write writes every metric, with those of the process and of Go, in Prometheus's text format.
func Write(w io.Writer, gauges Gauges) {
	vm.ExposeMetadata(true)
	vm.WriteGaugeUint64(w, "vivarium_sockets", uint64(gauges.Sockets))
	vm.WriteGaugeUint64(w, "vivarium_unsaved_runs", uint64(gauges.UnsavedRuns))
	vm.WriteGaugeUint64(w, "vivarium_stored_bytes", uint64(max(gauges.StoredBytes, 0)))
	vm.WriteGaugeUint64(w, "vivarium_stored_bytes_limit", uint64(gauges.MaxStoredBytes))
	vm.WritePrometheus(w, true)
}
