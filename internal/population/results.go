package population

import (
	"context"
	"encoding/csv"
	"io"
	"math"
	"slices"
	"strconv"
)

// Line is one run of the experiment: A's frequency on each island, from generation 0.
// If the population dies out, the line ends early.
type Line [][]float64

func (l Line) extend(island int, frequency float64) { l[island] = append(l[island], frequency) }

// Last is the last generation that the line has.
func (l Line) Last() int { return len(l[0]) - 1 }

// Results are all the lines of a run.
type Results struct {
	Lines  []Line    `json:"lines"`
	Theory Line      `json:"theory"` // empty if the run has no [Model]
	Counts [][]Count `json:"counts"` // of the first line, for each island and generation, if it was bred

	Genotypes []string `json:"genotypes"` // the names of those that are counted
}

// Count is what one crowd came to.
type Count struct {
	Size      int     `json:"size"`
	Genotypes []int   `json:"genotypes"` // in the order of [Results.Genotypes]
	Fitness   float64 `json:"fitness"`   // the mean
}

// Run breeds the first line as real creatures, and shows each generation of it. The rest are counted where they can be.
func Run(ctx context.Context, s Settings, f Founders, show func(generation int, crowds []Crowd)) (Results, error) {
	results := Results{Theory: Line{}, Counts: make([][]Count, len(s.Islands)), Genotypes: f.genotypes()}
	first, err := Breed(ctx, s, f, 0, func(generation int, crowds []Crowd) bool {
		for i, crowd := range crowds {
			census := crowd.Census()
			genotypes := slices.Concat(census.Genotypes[:], census.Hemizygous[:])[:len(results.Genotypes)]
			results.Counts[i] = append(results.Counts[i], Count{len(crowd.Members), genotypes, Rounded(crowd.MeanFitness())})
		}
		show(generation, crowds)
		return true
	})
	if err != nil {
		return Results{}, err
	}
	results.Lines = []Line{first.rounded()}
	if model, ok := NewModel(s, f); ok {
		return model.complete(ctx, results)
	}
	return results.fill(s.Lines, func(number int) (Line, error) {
		return Breed(ctx, s, f, number, func(int, []Crowd) bool { return true })
	})
}

// Run counts every line.
func (m Model) Run(ctx context.Context) (Results, error) { return m.complete(ctx, Results{}) }

func (m Model) complete(ctx context.Context, results Results) (Results, error) {
	results.Theory = m.Theory().rounded()
	return results.fill(m.settings.Lines, func(number int) (Line, error) { return m.Line(ctx, number) })
}

func (r Results) fill(lines int, run func(number int) (Line, error)) (Results, error) {
	for len(r.Lines) < lines {
		line, err := run(len(r.Lines))
		if err != nil {
			return Results{}, err
		}
		r.Lines = append(r.Lines, line.rounded())
	}
	return r, nil
}

// Rounded has six decimal places, which tell one copy from none in the largest population.
func Rounded(x float64) float64 { return math.Round(x*1e6) / 1e6 }

func (l Line) rounded() Line {
	for _, frequencies := range l {
		for i, frequency := range frequencies {
			frequencies[i] = Rounded(frequency)
		}
	}
	return l
}

// WriteCSV writes a row for each generation of each island. A line that has died out leaves its cells empty.
func (r Results) WriteCSV(w io.Writer) error {
	lines, heading, last := r.Lines, []string{"generation", "island"}, 0
	if r.Counts != nil {
		heading = slices.Concat(heading, []string{"size"}, r.Genotypes, []string{"mean fitness"})
	}
	if len(r.Theory) > 0 {
		lines, heading = append([]Line{r.Theory}, lines...), append(heading, "theory")
	}
	for number, line := range r.Lines {
		heading, last = append(heading, "line "+strconv.Itoa(number+1)), max(last, line.Last())
	}
	sheet := csv.NewWriter(w)
	_ = sheet.Write(heading) // Error reports it
	for island := range r.Lines[0] {
		for generation := range last + 1 {
			row := append([]string{strconv.Itoa(generation), strconv.Itoa(island + 1)}, r.countCells(island, generation)...)
			for _, line := range lines {
				if row = append(row, ""); generation <= line.Last() {
					row[len(row)-1] = decimal(line[island][generation])
				}
			}
			_ = sheet.Write(row)
		}
	}
	sheet.Flush()
	return sheet.Error()
}

func (r Results) countCells(island, generation int) []string {
	if r.Counts == nil {
		return nil
	}
	count := Count{Genotypes: make([]int, len(r.Genotypes))}
	if generation < len(r.Counts[island]) {
		count = r.Counts[island][generation]
	}
	cells := []string{strconv.Itoa(count.Size)}
	for _, n := range count.Genotypes {
		cells = append(cells, strconv.Itoa(n))
	}
	return append(cells, decimal(count.Fitness))
}

func decimal(x float64) string { return strconv.FormatFloat(x, 'f', -1, 64) }
