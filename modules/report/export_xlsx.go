package report

import (
	"archive/zip"
	"bufio"
	"compress/flate"
	"encoding/xml"
	"fmt"
	"html"
	"io"
	"regexp"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"
)

// The sheets go straight into the zip file. excelize's stream writer keeps a buffer of
// 16 MB or more for each until the end, which cost a large report 100 MB.

const (
	spreadsheetML = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
	relationships = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
	packaging     = "http://schemas.openxmlformats.org/package/2006"
	mediaType     = "application/vnd.openxmlformats-officedocument.spreadsheetml"

	sheetStart = xml.Header + `<worksheet xmlns="` + spreadsheetML + `"><sheetViews><sheetView workbookViewId="0">` +
		`<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews>` +
		`<cols><col min="1" max="%d" width="22" customWidth="1"/></cols><sheetData>`
	sheetEnd = `</sheetData></worksheet>`

	// Style 0 is plain, and 1 bold.
	styles = `<styleSheet xmlns="` + spreadsheetML + `">` +
		`<fonts count="2"><font><sz val="11"/><name val="Calibri"/></font><font><b/><sz val="11"/><name val="Calibri"/></font></fonts>` +
		`<fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>` +
		`<borders count="1"><border/></borders><cellStyleXfs count="1"><xf/></cellStyleXfs>` +
		`<cellXfs count="2"><xf xfId="0"/><xf xfId="0" fontId="1" applyFont="1"/></cellXfs></styleSheet>`
)

// A spreadsheet reads _x0041_ as the letter A, unless its first underscore is escaped in the same way.
var looksEscaped = regexp.MustCompile(`_(x[0-9A-Fa-f]{4})`)

// workbook writes a table a sheet. Text goes in as text, so it keeps its zeros and is never a formula.
type workbook struct {
	archive *zip.Writer
	sheet   *bufio.Writer // It keeps the first error for Flush.
	line    int
	columns []string
	names   []string
	uses    map[string]int
}

func writeXLSX(w io.Writer, r *Report) error {
	book := &workbook{archive: zip.NewWriter(w), uses: map[string]int{}}
	book.archive.RegisterCompressor(zip.Deflate, func(w io.Writer) (io.WriteCloser, error) { return flate.NewWriter(w, flate.BestSpeed) })
	for _, table := range r.tables() {
		if err := book.write(table); err != nil {
			return err
		}
	}
	return book.close()
}

// write goes on in another sheet when one is full.
func (b *workbook) write(t table) error {
	if err := b.beginSheet(t); err != nil {
		return err
	}
	for row := range t.rows {
		if b.line == excelize.TotalRows {
			if err := b.endSheet(); err != nil {
				return err
			}
			if err := b.beginSheet(t); err != nil {
				return err
			}
		}
		if err := b.writeRow(row, ""); err != nil {
			return err
		}
	}
	return b.endSheet()
}

func (b *workbook) beginSheet(t table) error {
	name := t.name
	if b.uses[t.name]++; b.uses[t.name] > 1 {
		name = fmt.Sprintf("%s (%d)", t.name, b.uses[t.name])
	}
	b.names = append(b.names, name)
	for len(b.columns) < len(t.header) {
		column, err := excelize.ColumnNumberToName(len(b.columns) + 1)
		if err != nil {
			return err
		}
		b.columns = append(b.columns, column)
	}
	part, err := b.archive.Create(fmt.Sprintf("xl/worksheets/sheet%d.xml", len(b.names)))
	if err != nil {
		return err
	}
	b.sheet, b.line = bufio.NewWriterSize(part, 64<<10), 0
	b.put(fmt.Sprintf(sheetStart, len(t.header)))
	return b.writeRow(t.headerCells(), ` s="1"`)
}

func (b *workbook) endSheet() error {
	b.put(sheetEnd)
	return b.sheet.Flush()
}

func (b *workbook) put(pieces ...string) {
	for _, piece := range pieces {
		_, _ = b.sheet.WriteString(piece)
	}
}

func (b *workbook) writeRow(cells []any, style string) error {
	b.line++
	line := strconv.Itoa(b.line)
	b.put(`<row r="`, line, `">`)
	for i, cell := range cells {
		if cell == nil {
			continue
		}
		b.put(`<c r="`, b.columns[i], line, `"`, style)
		text, isText := cell.(string)
		if !isText {
			b.put(`><v>`, csvCell(cell), `</v></c>`)
			continue
		}
		if strings.Contains(text, "_x") {
			text = looksEscaped.ReplaceAllString(text, "_x005F_$1")
		}
		b.put(` t="inlineStr"><is><t xml:space="preserve">`)
		if err := xml.EscapeText(b.sheet, []byte(text)); err != nil {
			return err
		}
		b.put(`</t></is></c>`)
	}
	b.put(`</row>`)
	return nil
}

// close adds the parts that list the sheets.
func (b *workbook) close() error {
	var types, sheets, links strings.Builder
	for i, name := range b.names {
		fmt.Fprintf(&types, `<Override PartName="/xl/worksheets/sheet%d.xml" ContentType="%s.worksheet+xml"/>`, i+1, mediaType)
		fmt.Fprintf(&sheets, `<sheet name="%s" sheetId="%d" r:id="rId%[2]d"/>`, html.EscapeString(name), i+1)
		fmt.Fprintf(&links, `<Relationship Id="rId%d" Type="%s/worksheet" Target="worksheets/sheet%[1]d.xml"/>`, i+1, relationships)
	}
	const linksStart, linksEnd = `<Relationships xmlns="` + packaging + `/relationships">`, `</Relationships>`
	for _, part := range []struct{ name, content string }{
		{"[Content_Types].xml", `<Types xmlns="` + packaging + `/content-types">` +
			`<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>` +
			`<Default Extension="xml" ContentType="application/xml"/>` +
			`<Override PartName="/xl/workbook.xml" ContentType="` + mediaType + `.sheet.main+xml"/>` +
			`<Override PartName="/xl/styles.xml" ContentType="` + mediaType + `.styles+xml"/>` + types.String() + `</Types>`},
		{"_rels/.rels", linksStart + `<Relationship Id="rId1" Type="` + relationships + `/officeDocument" Target="xl/workbook.xml"/>` + linksEnd},
		{"xl/workbook.xml", `<workbook xmlns="` + spreadsheetML + `" xmlns:r="` + relationships + `">` +
			`<bookViews><workbookView/></bookViews><sheets>` + sheets.String() + `</sheets></workbook>`},
		{"xl/_rels/workbook.xml.rels", linksStart + links.String() + `<Relationship Id="styles" Type="` + relationships + `/styles" Target="styles.xml"/>` + linksEnd},
		{"xl/styles.xml", styles},
	} {
		file, err := b.archive.Create(part.name)
		if err != nil {
			return err
		}
		if _, err := io.WriteString(file, xml.Header+part.content); err != nil {
			return err
		}
	}
	return b.archive.Close()
}
