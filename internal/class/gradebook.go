package class

import (
	"encoding/csv"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"
	"time"
)

// WriteGradebook writes a row for each pupil. A mark and its maximum have a cell each, since 2/3 would become a date.
func (r Roster) WriteGradebook(w io.Writer, now time.Time) error {
	heading := []string{"Pupil", "Total"}
	for i, task := range r.Tasks {
		for _, column := range []string{"mark", "out of", "tries", "status"} {
			heading = append(heading, fmt.Sprintf("%d. %s: %s", i+1, task.Title, column))
		}
	}
	lines := [][]string{heading}
	for _, row := range r.Rows(now) {
		var cells []string
		total := 0
		for _, cell := range row.Cells {
			mark, outOf, status := "", "", "not handed in"
			if score := cell.Score; score != nil {
				mark, outOf, status = strconv.Itoa(score.Points), strconv.Itoa(score.OutOf), string(HandedIn)
				total += score.Points
			} else if cell.Status == NotBegun {
				status = string(NotBegun)
			}
			cells = append(cells, mark, outOf, strconv.Itoa(cell.Used), status)
		}
		lines = append(lines, append([]string{asText(row.Name), strconv.Itoa(total)}, cells...))
	}
	// Some locales split cells at semicolons, and what followed one could be a formula.
	for _, line := range lines {
		for i, cell := range line {
			line[i] = strings.ReplaceAll(cell, ";", ",")
		}
	}
	sheet := csv.NewWriter(w)
	sheet.UseCRLF = true
	return sheet.WriteAll(lines)
}

// asText keeps a name from being taken for a formula, a number, a truth value or a date.
func asText(name string) string {
	const risky = `(?i)^(\PL|(true|false)$|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[-/ .]*\d)`
	if matched, _ := regexp.MatchString(risky, name); matched {
		return "'" + name
	}
	return name
}
