package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math"
	"os/exec"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

// A sample is one run of a whole process.
type sample struct {
	seconds   float64
	megabytes float64 // at its peak
	output    []byte
}

func (b *bench) measure(command ...string) (sample, error) {
	var stdout, stderr bytes.Buffer
	cmd := exec.CommandContext(b.ctx, command[0], command[1:]...)
	cmd.Stdout, cmd.Stderr = &stdout, &stderr
	start := time.Now()
	if err := cmd.Run(); err != nil {
		return sample{}, fmt.Errorf("%s: %w\n%s", strings.Join(command, " "), err, stderr.Bytes())
	}
	const megabyte = 1 << 20
	return sample{time.Since(start).Seconds(), float64(peakBytes(cmd.ProcessState)) / megabyte, stdout.Bytes()}, nil
}

// A contender is one way to run a workload.
type contender func(w workload) (sample, error)

// ours runs one of our builds with some flags.
func (b *bench) ours(program string, flags ...string) contender {
	return func(w workload) (sample, error) {
		command := []string{program, "life", "run", w.file, "-g", strconv.FormatInt(w.generations, 10), "--json"}
		s, err := b.measure(append(command, flags...)...)
		if err != nil {
			return s, err
		}
		var report struct{ Population string }
		if err := json.Unmarshal(s.output, &report); err != nil {
			return s, fmt.Errorf("%s: %w", w.name, err)
		}
		return s, w.check("vivarium "+strings.Join(flags, " "), report.Population)
	}
}

// bgolly runs Golly with some flags.
func (b *bench) bgolly(flags ...string) contender {
	return func(w workload) (sample, error) {
		generations := strconv.FormatInt(w.generations, 10)
		s, err := b.measure(slices.Concat([]string{"bgolly", "-M", "2000", "-m", generations, "-i", generations}, flags, []string{w.file})...)
		if err != nil {
			return s, err
		}
		return s, w.check("bgolly", lastPopulation(s.output))
	}
}

// lastPopulation reads the last of bgolly's lines like "1,103: 116".
func lastPopulation(output []byte) string {
	lines := regexp.MustCompile(`(?m)^[\d,.e+]+: ([\d,.e+]+)\r?$`).FindAllSubmatch(output, -1)
	if len(lines) == 0 {
		return "nothing"
	}
	return strings.ReplaceAll(string(lines[len(lines)-1][1]), ",", "")
}

// A series is the runs of one contender.
type series []sample

// inTurn runs each contender once and then each again, so that a change
// in the machine's mood falls on them all alike.
func inTurn(runs int, w workload, contenders ...contender) ([]series, error) {
	all := make([]series, len(contenders))
	for range runs {
		for i, run := range contenders {
			s, err := run(w)
			if err != nil {
				return nil, err
			}
			all[i] = append(all[i], s)
		}
	}
	return all, nil
}

func (s series) seconds() float64 {
	return median(len(s), func(i int) float64 { return s[i].seconds })
}

func (s series) megabytes() float64 {
	return median(len(s), func(i int) float64 { return s[i].megabytes })
}

// timeOver is the median ratio of the times of runs that were made in turn.
func (s series) timeOver(other series) float64 {
	return median(min(len(s), len(other)), func(i int) float64 { return s[i].seconds / other[i].seconds })
}

func median(n int, value func(i int) float64) float64 {
	values := make([]float64, n)
	for i := range values {
		values[i] = value(i)
	}
	slices.Sort(values)
	return (values[(n-1)/2] + values[n/2]) / 2
}

func geometricMean(ratios []float64) float64 {
	product := 1.0
	for _, ratio := range ratios {
		product *= ratio
	}
	return math.Pow(product, 1/float64(len(ratios)))
}

// heading starts a Markdown table whose first column is words and the rest figures.
func heading(columns ...string) {
	fmt.Println()
	row(columns...)
	fmt.Println("|---|" + strings.Repeat("--:|", len(columns)-1))
}

func row(cells ...string) { fmt.Println("| " + strings.Join(cells, " | ") + " |") }

func times(ratio float64) string { return fmt.Sprintf("%.2f×", ratio) }

func timeAndMemory(s series) string {
	return fmt.Sprintf("%.3f s, %.0f MB", s.seconds(), s.megabytes())
}
