package quizfile

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"maps"
	"regexp"
	"slices"
	"strings"
)

const (
	maxTitleRows  = 50
	maxTableBytes = 32 << 20 // cells' text plus cellOverhead each
	cellOverhead  = 16
)

var errNoHeader = errors.New(`no header row was found: the columns need names such as "Question", "Option 1", "Option 2" and "Correct", as in the template`)

var instruction = regexp.MustCompile(`(?i)^(text of the question|text for option 1)( ?\(|$)`)

// row is a record of a CSV file or a row of a sheet.
type row struct {
	line      int
	cells     []string
	delimited bool // from a CSV file, where a stray separator shifts the cells
	broken    bool // its quotes do not pair up
}

func (r row) cell(i int) string {
	if i >= len(r.cells) {
		return ""
	}
	return strings.TrimSpace(r.cells[i])
}

func (r row) blank() bool {
	return !slices.ContainsFunc(r.cells, func(cell string) bool { return strings.TrimSpace(cell) != "" })
}

// table is a header and the rows under it that are meant as questions.
type table struct {
	header
	rows       []row
	keysByText bool // the Correct column repeats the option's text instead of its number or letter
}

// readTable reads the rows under the first header. With no header, it returns the first line that it ignored.
func (c *collector) readTable(rows iter.Seq[row]) (ignored int, err error) {
	var t table
	found, titles := false, 0
	for r := range rows {
		for _, cell := range r.cells {
			c.tableBytes += cellOverhead + len(cell)
		}
		if c.tableBytes > maxTableBytes {
			return 0, fmt.Errorf("%w: the table has too many cells", ErrTooLarge)
		}
		if titles > maxTitleRows || len(t.rows) > 2*MaxQuestions {
			break
		}
		switch {
		case r.blank():
		case !found:
			t.header, found = parseHeader(r.cells)
			ignored, titles = cmp.Or(ignored, r.line), titles+1
		case t.holdsQuestion(r):
			t.rows = append(t.rows, r)
		}
	}
	if !found {
		return ignored, nil
	}
	c.Format = cmp.Or(c.Format, t.format)
	t.keysByText = t.mostKeysAreText()
	for _, r := range t.rows {
		c.add(r.line, func(d *draft) error { return t.fill(d, r) })
	}
	return 0, nil
}

// holdsQuestion is false for a template's unused rows, Quizizz's instructions and a repeated header.
func (t table) holdsQuestion(r row) bool {
	question := t.cell(r, questionColumn)
	options, _ := t.optionsOf(r)
	if slices.Equal(r.cells, t.cells) || instruction.MatchString(oneLine(question)) || len(options) > 0 && instruction.MatchString(oneLine(options[0])) {
		return false
	}
	// A short record is no unused row: it is text that has slipped out of its columns.
	return question != "" || len(options) > 0 || t.cell(r, correctColumn) != "" || r.broken ||
		r.delimited && len(r.cells) == 1 && strings.Trim(r.cell(0), "0123456789") != ""
}

// optionsOf returns the options that are filled in, and each one's number in the header.
func (t table) optionsOf(r row) (options []string, numbers []int) {
	for _, number := range slices.Sorted(maps.Keys(t.options)) {
		if text := r.cell(t.options[number]); text != "" {
			options, numbers = append(options, text), append(numbers, number)
		}
	}
	return options, numbers
}

// mostKeysAreText settles for the whole column what a key such as 4 means among the options 3, 4, 5 and 6.
func (t table) mostKeysAreText() bool {
	lead := 0
	for _, r := range t.rows {
		options, numbers := t.optionsOf(r)
		key := t.cell(r, correctColumn)
		if byText(key, options) != nil {
			lead++
		}
		if byPosition(key, numbers) != nil {
			lead--
		}
	}
	return lead > 0
}
