package quizfile

import (
	"bytes"
	"encoding/csv"
	"errors"
	"strconv"

	"github.com/xuri/excelize/v2"
)

var templateRows = [][]string{
	{"Question", "Type", "Option 1", "Option 2", "Option 3", "Option 4", "Correct", "Tolerance", "Time limit", "Weight", "Explanation"},
	{"Which planet is closest to the Sun?", "single", "Venus", "Mercury", "Mars", "Earth", "2", "", "20", "", "Mercury orbits the Sun in 88 days."},
	{"Which of these are mammals?", "multiple", "Whale", "Shark", "Bat", "Penguin", "1,3", "", "30", "2", ""},
	{"A square has four equal sides.", "true_false", "", "", "", "", "true", "", "10", "0", "A weight of 0 makes a warm-up."},
	{"Which country's capital is Amsterdam?", "typed", "", "", "", "", "Netherlands|The Netherlands", "", "30", "", ""},
	{"How many kilometres long is a marathon?", "number", "", "", "", "", "42.2", "0.5", "30", "", ""},
}

// TemplateCSV returns the plain template, with the byte-order mark that makes Excel read it as UTF-8.
func TemplateCSV() ([]byte, error) {
	file := bytes.NewBufferString("\uFEFF")
	writer := csv.NewWriter(file)
	writer.UseCRLF = true
	err := writer.WriteAll(templateRows)
	return file.Bytes(), err
}

// TemplateXLSX returns the plain template as a workbook. Its cells are text, so that Excel leaves 1,3 and 1/2 alone.
func TemplateXLSX() ([]byte, error) {
	const sheet, textFormat = "Sheet1", 49
	book := excelize.NewFile()
	defer book.Close()
	text, textErr := book.NewStyle(&excelize.Style{NumFmt: textFormat})
	bold, boldErr := book.NewStyle(&excelize.Style{NumFmt: textFormat, Font: &excelize.Font{Bold: true}})
	kinds := excelize.NewDataValidation(true)
	kinds.Sqref = "B2:B" + strconv.Itoa(MaxQuestions+1)
	err := errors.Join(textErr, boldErr,
		kinds.SetDropList([]string{string(Single), string(Multiple), string(TrueFalse), string(Typed), string(Number)}),
		book.AddDataValidation(sheet, kinds),
		book.SetColStyle(sheet, "A:K", text),
		book.SetColWidth(sheet, "A", "A", 45),
		book.SetColWidth(sheet, "B", "K", 15))
	for i, cells := range templateRows {
		err = errors.Join(err, book.SetSheetRow(sheet, "A"+strconv.Itoa(i+1), &cells))
	}
	var file bytes.Buffer
	err = errors.Join(err, book.SetCellStyle(sheet, "A1", "K1", bold), book.Write(&file))
	return file.Bytes(), err
}
