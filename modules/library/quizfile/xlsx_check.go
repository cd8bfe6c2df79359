package quizfile

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
)

// Limits on what a workbook unpacks to. A styled sheet of MaxQuestions rows takes about 5 MB.
const (
	maxUnpackedBytes = 64 << 20
	maxMarkupBytes   = 24 << 20
	maxParts         = 5000
)

var errBomb = fmt.Errorf("%w: the workbook unpacks to far more than a quiz needs", ErrTooLarge)

// checkArchive finds what excelize does not: broken XML, at which it stops without an error, and
// cells that multiply one long shared string. It trusts declared sizes, as archive/zip enforces them.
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
	shared := sharedStrings{sizes: map[int]int64{}, uses: map[int]int64{}}
	for _, part := range archive.File {
		if err := shared.count(part); err != nil && isMarkupPart(part) {
			return errNotWorkbook
		}
	}
	var expanded int64
	for index, uses := range shared.uses {
		expanded += uses * shared.sizes[index]
	}
	if expanded > maxTableBytes {
		return errBomb
	}
	return nil
}

func isMarkupPart(part *zip.File) bool {
	return strings.HasPrefix(part.Name, "xl/") && strings.HasSuffix(part.Name, ".xml")
}

// sharedStrings holds, by index, each shared string's size and the number of cells that show it.
type sharedStrings struct{ sizes, uses map[int]int64 }

func (s sharedStrings) count(part *zip.File) error {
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
			s.sizes[index] += decoder.InputOffset() - start
			index++
		case element.Name.Local == "c" && slices.ContainsFunc(element.Attr, isSharedType):
			var cell struct {
				Index string `xml:"v"`
			}
			err = decoder.DecodeElement(&cell, &element)
			used, _ := strconv.Atoi(strings.TrimSpace(cell.Index))
			s.uses[used]++
		}
	}
	if errors.Is(err, io.EOF) {
		return nil
	}
	return err
}

func isSharedType(a xml.Attr) bool { return a.Name.Local == "t" && a.Value == "s" }
