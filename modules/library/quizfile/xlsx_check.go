package quizfile

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"path"
	"slices"
	"strconv"
	"strings"
)

// Limits on what a workbook unpacks to. A styled sheet of MaxQuestions rows takes about 5 MB.
const (
	maxUnpackedBytes = 64 << 20
	maxMarkupBytes   = 24 << 20
	maxParts         = 5000
	maxSheets        = 200
)

var errBomb = fmt.Errorf("%w: the workbook unpacks to far more than a quiz needs", ErrTooLarge)

// checkArchive finds what excelize does not: broken XML, at which it stops without an error, cells that
// multiply one long shared string, and sheets that multiply one part. It trusts declared sizes, as archive/zip enforces them.
func checkArchive(data []byte) error {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return errNotWorkbook
	}
	var total, markup uint64
	for _, part := range archive.File {
		size := min(part.UncompressedSize64, maxUnpackedBytes+1)
		if total += size; isMarkupPart(part) {
			markup += size
		}
	}
	if total > maxUnpackedBytes || markup > maxMarkupBytes || len(archive.File) > maxParts {
		return errBomb
	}
	found := survey{
		stringSizes: map[int]int64{}, stringUses: map[int]int64{},
		markupSizes: map[string]int64{}, targets: map[string][]string{},
	}
	for _, part := range archive.File {
		if err := found.add(part); err != nil && isMarkupPart(part) {
			return errNotWorkbook
		}
	}
	switch {
	case found.sheets > maxSheets:
		return fmt.Errorf("%w: a workbook may have %d sheets", ErrTooLarge, maxSheets)
	case len(slices.Compact(slices.Sorted(slices.Values(found.sheetLinks)))) < len(found.sheetLinks):
		return errNotWorkbook
	case found.sharedTextBytes() > maxTableBytes || found.sheetBytes() > maxMarkupBytes:
		return errBomb
	}
	return nil
}

func isMarkupPart(part *zip.File) bool {
	return strings.HasPrefix(part.Name, "xl/") && strings.HasSuffix(part.Name, ".xml")
}

// survey is what a workbook's parts refer to.
type survey struct {
	// By index, each shared string's size and the number of cells that show it.
	stringSizes, stringUses map[int]int64
	// markupSizes is by partName. targets has the partNames that a link's ID stands for, in any list of links.
	markupSizes map[string]int64
	targets     map[string][]string
	sheets      int
	sheetLinks  []string
}

// partName leaves out the folder, so that every way of writing a path gives the same.
func partName(target string) string {
	return strings.ToLower(path.Base(strings.ReplaceAll(path.Clean(target), `\`, "/")))
}

func (s *survey) sharedTextBytes() (total int64) {
	for index, uses := range s.stringUses {
		total += uses * s.stringSizes[index]
	}
	return total
}

// sheetBytes is the most markup that reading every sheet can go through.
func (s *survey) sheetBytes() (total int64) {
	for _, link := range s.sheetLinks {
		var largest int64
		for _, name := range s.targets[link] {
			largest = max(largest, s.markupSizes[name])
		}
		total += largest
	}
	return total
}

func (s *survey) add(part *zip.File) error {
	content, err := part.Open()
	if err != nil {
		return err
	}
	defer content.Close()
	decoder := xml.NewDecoder(content)
	decoder.CharsetReader = keepCharset
	for index := 0; err == nil; {
		var token xml.Token
		token, err = decoder.Token()
		switch element, _ := token.(xml.StartElement); {
		case element.Name.Local == "si":
			start := decoder.InputOffset()
			err = decoder.Skip()
			s.stringSizes[index] += decoder.InputOffset() - start
			index++
		case element.Name.Local == "c" && xmlAttribute(element, "t") == "s":
			var cell struct {
				Index string `xml:"v"`
			}
			err = decoder.DecodeElement(&cell, &element)
			used, _ := strconv.Atoi(strings.TrimSpace(cell.Index))
			s.stringUses[used]++
		case element.Name.Local == "sheet":
			s.sheets, s.sheetLinks = s.sheets+1, append(s.sheetLinks, xmlAttribute(element, "id"))
		case element.Name.Local == "Relationship":
			link := xmlAttribute(element, "Id")
			s.targets[link] = append(s.targets[link], partName(xmlAttribute(element, "Target")))
		}
	}
	for _, name := range []string{partName(part.Name), ".", ".."} { // A path of dots could be any part.
		s.markupSizes[name] = max(s.markupSizes[name], decoder.InputOffset())
	}
	if errors.Is(err, io.EOF) {
		return nil
	}
	return err
}

// xmlAttribute gives the last of that name, as encoding/xml does for excelize.
func xmlAttribute(element xml.StartElement, name string) (value string) {
	for _, a := range element.Attr {
		if a.Name.Local == name {
			value = a.Value
		}
	}
	return value
}
