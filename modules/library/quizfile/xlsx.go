package quizfile

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"

	"github.com/xuri/excelize/v2"
)

var errNotWorkbook = errors.New("the file is not a readable .xlsx workbook: save it again as .xlsx or .csv")

// readWorkbook reads every sheet that has a header.
func (c *collector) readWorkbook(data []byte) error {
	if err := checkArchive(data); err != nil {
		return err
	}
	// With equal limits nothing is unpacked to disk.
	book, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{UnzipSizeLimit: maxUnpackedBytes, UnzipXMLSizeLimit: maxUnpackedBytes})
	if err != nil {
		return errNotWorkbook
	}
	defer book.Close()
	sheets := book.GetSheetList()
	if len(sheets) == 0 {
		return errNotWorkbook
	}
	for _, sheet := range sheets {
		if len(sheets) > 1 {
			c.sheet = sheet
		}
		if err := c.readSheet(book, sheet); err != nil {
			return err
		}
	}
	if c.Format == "" {
		return errNoHeader
	}
	return nil
}

func (c *collector) readSheet(book *excelize.File, sheet string) error {
	rows, err := book.Rows(sheet)
	if err != nil {
		return errNotWorkbook
	}
	var damage error
	ignored, err := c.readTable(func(yield func(row) bool) {
		for line := 1; rows.Next(); line++ {
			var cells []string
			if cells, damage = rows.Columns(); damage != nil || len(cells) > 0 && !yield(row{line: line, cells: cells}) {
				return
			}
		}
	})
	if cmp.Or(damage, rows.Close()) != nil {
		return errNotWorkbook
	}
	if ignored > 0 {
		c.Warnings = append(c.Warnings, c.note(ignored, fmt.Sprintf("not read, because %v", errNoHeader)))
	}
	return err
}
