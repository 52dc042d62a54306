package main

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"time"
)

// command prepares the program with only our own settings, so that it never meets a developer's database.
func (b *bench) command(ctx context.Context, args ...string) *exec.Cmd {
	command := exec.CommandContext(ctx, b.program(), append(args, "--data", b.dir, "--database-url="+b.databaseURL)...)
	command.Env, command.Stderr = []string{}, os.Stderr
	return command
}

type server struct {
	process    *exec.Cmd
	url        string
	metricsURL string
}

// serve starts a public server that takes us for its proxy, so that each player can have an address of their own.
func (b *bench) serve(ctx context.Context, flags ...string) (*server, error) {
	free, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return nil, err
	}
	free.Close()
	s := &server{metricsURL: "http://" + free.Addr().String() + "/metrics"}
	s.process = b.command(ctx, append([]string{
		"serve", "--addr", "127.0.0.1:0", "--metrics-addr", free.Addr().String(),
		"--trusted-proxy", "127.0.0.1", "--no-open", "--log-level", "warn",
	}, flags...)...)
	stdout, err := s.process.StdoutPipe()
	if err != nil {
		return nil, err
	}
	if err := s.process.Start(); err != nil {
		return nil, err
	}
	if _, err := fmt.Fscanf(bufio.NewReader(stdout), "Listening on %s\n", &s.url); err != nil {
		s.stop()
		return nil, fmt.Errorf("the server did not start: %w", err)
	}
	return s, nil
}

func (s *server) stop() {
	_ = s.process.Process.Signal(os.Interrupt)
	_ = s.process.Wait() // it has logged any trouble itself
}

// sample is the server's metrics at one moment.
type sample struct {
	at     time.Time
	values map[string]float64
}

func (s *server) sample() (sample, error) {
	response, err := http.Get(s.metricsURL)
	if err != nil {
		return sample{}, err
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	m := sample{at: time.Now(), values: map[string]float64{}}
	for line := range strings.Lines(string(body)) {
		name, text, _ := strings.Cut(strings.TrimSpace(line), " ")
		if value, err := strconv.ParseFloat(text, 64); err == nil {
			m.values[name] = value
		}
	}
	m.values[stolenMetric] = stolenSeconds()
	return m, err
}

// stolenMetric is not the server's. It is the time for which a virtual machine's host has
// withheld its cores, which makes ticks late whatever the server does.
const stolenMetric = "stolen_seconds_total"

func stolenSeconds() float64 {
	const column, ticksPerSecond = 8, 100
	stat, _ := os.ReadFile("/proc/stat") // with none, nothing is known to be stolen
	fields := strings.Fields(string(stat))
	if len(fields) <= column {
		return 0
	}
	ticks, _ := strconv.ParseFloat(fields[column], 64)
	return ticks / ticksPerSecond
}

// rate is how fast a counter rose, a second, since an earlier sample.
func (m sample) rate(name string, earlier sample) float64 {
	return (m.values[name] - earlier.values[name]) / m.at.Sub(earlier.at).Seconds()
}

func (m sample) megabytes(name string) float64 {
	return m.values[name] / 1e6
}

// watch samples the server before and after letting it work for a while.
func (s *server) watch(ctx context.Context, d time.Duration) (before, after sample, err error) {
	if before, err = s.sample(); err != nil {
		return before, after, err
	}
	if err = sleep(ctx, d); err != nil {
		return before, after, err
	}
	after, err = s.sample()
	return before, after, err
}
