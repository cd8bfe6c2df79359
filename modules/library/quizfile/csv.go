package quizfile

import (
	"encoding/csv"
	"errors"
	"io"
	"iter"
	"strings"
)

// findSeparator returns the separator under which the text has the fullest header.
func findSeparator(text string) (separator rune, ok bool) {
	const headerWithin = 1 << 18
	text = text[:min(len(text), headerWithin)]
	most := 0
	for _, candidate := range ",;\t|" {
		seen := 0
		for r := range csvRows(text, candidate) {
			h, found := parseHeader(r.cells)
			if found && h.size() > most {
				separator, most = candidate, h.size()
			}
			if !r.blank() {
				seen++
			}
			if found || seen > maxTitleRows {
				break
			}
		}
	}
	return separator, most > 0
}

// csvRows yields every record. A quote that is never closed spoils its own line, not the lines after it.
func csvRows(text string, separator rune) iter.Seq[row] {
	return func(yield func(row) bool) {
		rest, linesBefore := text, 0
		reader := newCSVReader(rest, separator)
		for {
			cells, err := reader.Read()
			if errors.Is(err, io.EOF) {
				return
			}
			r := row{cells: cells, delimited: true}
			if bad, ok := errors.AsType[*csv.ParseError](err); ok {
				var line string
				for range bad.StartLine {
					line, rest, _ = strings.Cut(rest, "\n")
				}
				linesBefore += bad.StartLine
				r.line = linesBefore
				r.cells, r.broken = readAlone(line, separator), !errors.Is(err, csv.ErrBareQuote)
				reader = newCSVReader(rest, separator)
			} else {
				line, _ := reader.FieldPos(0)
				r.line = linesBefore + line
			}
			if !yield(r) {
				return
			}
		}
	}
}

// readAlone reads a line with a quote inside an unquoted cell, as in: a 12" pizza.
func readAlone(line string, separator rune) []string {
	reader := newCSVReader(line, separator)
	reader.LazyQuotes = true
	cells, _ := reader.Read()
	return cells
}

func newCSVReader(text string, separator rune) *csv.Reader {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.FieldsPerRecord = separator, -1
	reader.TrimLeadingSpace = separator != '\t' // it would swallow empty cells between tabs
	return reader
}
