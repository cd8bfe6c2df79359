package report

import (
	"errors"
	"fmt"
	"io"
	"strconv"

	"github.com/xuri/excelize/v2"
)

const columnWidth = 22

// workbook writes a table a sheet. Text goes in as text, so it keeps its zeros and is never a formula.
type workbook struct {
	file   *excelize.File
	bold   int
	sheets map[string]int // How many sheets each name has been used for.
}

func writeXLSX(w io.Writer, r *Report) (err error) {
	book := workbook{file: excelize.NewFile(), sheets: map[string]int{}}
	defer func() { err = errors.Join(err, book.file.Close()) }()
	if book.bold, err = book.file.NewStyle(&excelize.Style{Font: &excelize.Font{Bold: true}}); err != nil {
		return err
	}
	tables := r.tables()
	if err := book.file.SetSheetName(book.file.GetSheetName(0), tables[0].name); err != nil {
		return err
	}
	for _, table := range tables {
		if err := book.write(table); err != nil {
			return err
		}
	}
	return book.file.Write(w)
}

// write goes on in another sheet when one is full.
func (b workbook) write(t table) error {
	sheet, err := b.begin(t)
	if err != nil {
		return err
	}
	line := 1
	for row := range t.rows {
		if line == excelize.TotalRows {
			if err := sheet.Flush(); err != nil {
				return err
			}
			if sheet, err = b.begin(t); err != nil {
				return err
			}
			line = 1
		}
		line++
		if err := sheet.SetRow("A"+strconv.Itoa(line), row); err != nil {
			return err
		}
	}
	return sheet.Flush()
}

func (b workbook) begin(t table) (*excelize.StreamWriter, error) {
	name := t.name
	if b.sheets[t.name]++; b.sheets[t.name] > 1 {
		name = fmt.Sprintf("%s (%d)", t.name, b.sheets[t.name])
	}
	if _, err := b.file.NewSheet(name); err != nil {
		return nil, err
	}
	sheet, err := b.file.NewStreamWriter(name)
	if err != nil {
		return nil, err
	}
	return sheet, errors.Join(
		sheet.SetColWidth(1, len(t.header), columnWidth),
		sheet.SetPanes(&excelize.Panes{Freeze: true, YSplit: 1, TopLeftCell: "A2", ActivePane: "bottomLeft"}),
		sheet.SetRow("A1", t.headerCells(), excelize.RowOpts{StyleID: b.bold}))
}
