package report

import (
	"encoding/csv"
	"io"
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

const (
	byteOrderMark = "\uFEFF"
	formulaSigns  = "=+-@＝＋－＠"
)

// Where the list separator is a semicolon, Excel starts a cell after each one and after each line break, quoted or not.
var formulaInside = regexp.MustCompile(`([;\n]"*)([=＝]|[+\-@＋－＠][+\-@＋－＠.$'"{]*[\pL\pN(])`)

// writeCSV writes one rectangle. A row's first cell names its table, and each table starts with its own header.
func writeCSV(w io.Writer, r *Report) error {
	if _, err := io.WriteString(w, byteOrderMark); err != nil {
		return err
	}
	tables, width := r.tables(), 0
	for _, table := range tables {
		width = max(width, len(table.header))
	}
	out, line := csv.NewWriter(w), make([]string, 1+width)
	out.UseCRLF = true
	write := func(name string, cells []any) error {
		clear(line)
		line[0] = name
		for i, cell := range cells {
			line[1+i] = csvCell(cell)
		}
		return out.Write(line)
	}
	for _, table := range tables {
		if err := write("Table", table.headerCells()); err != nil {
			return err
		}
		for row := range table.rows {
			if err := write(table.name, row); err != nil {
				return err
			}
		}
	}
	out.Flush()
	return out.Error()
}

func csvCell(cell any) string {
	switch value := cell.(type) {
	case string:
		return defuse(value)
	case int:
		return strconv.Itoa(value)
	case float64:
		return formatNumber(value)
	}
	return ""
}

// defuse puts an apostrophe before whatever a spreadsheet would take for a formula.
func defuse(text string) string {
	if strings.ContainsAny(text, ";\n") {
		text = formulaInside.ReplaceAllString(text, "$1'$2")
	}
	if first, _ := utf8.DecodeRuneInString(strings.TrimLeftFunc(text, unicode.IsSpace)); strings.ContainsRune(formulaSigns, first) {
		return "'" + text
	}
	return text
}
