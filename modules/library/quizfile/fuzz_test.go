package quizfile

import (
	"slices"
	"strings"
	"testing"
)

// checkAnyFile holds for every input: no panic, every note has a line and a reason, and what was read survives an export.
func checkAnyFile(t *testing.T, data []byte, name string) {
	result, err := Read(data, Options{Name: name})
	if err != nil {
		return
	}
	for _, note := range slices.Concat(result.Skipped, result.Warnings) {
		if note.Line < 1 || note.Reason == "" {
			t.Errorf("bad note %+v", note)
		}
	}
	if len(result.Questions) > 0 {
		checkRoundTrip(t, result.Document)
	}
}

func fuzzText(f *testing.F, name string, samples ...[]sample) {
	for _, s := range slices.Concat(samples...) {
		f.Add([]byte(s.file))
	}
	f.Fuzz(func(t *testing.T, data []byte) { checkAnyFile(t, data, name) })
}

func FuzzGIFT(f *testing.F)      { fuzzText(f, "a.gift", giftSamples) }
func FuzzAiken(f *testing.F)     { fuzzText(f, "a.txt", aikenSamples) }
func FuzzMoodleXML(f *testing.F) { fuzzText(f, "a.xml", moodleSamples) }
func FuzzJSON(f *testing.F)      { fuzzText(f, "a.json", triviaSamples, exportSamples) }
func FuzzCSV(f *testing.F)       { fuzzText(f, "a.csv", plainSamples, blooketSamples) }

// FuzzWorkbook changes the rows inside the archive, since changed bytes outside only fail its checksum.
func FuzzWorkbook(f *testing.F) {
	book := workbook(f, [][]any{{"Question", "Option 1", "Option 2", "Correct"}})
	f.Add(`<row r="2"><c r="A2" t="s"><v>0</v></c><c t="inlineStr"><is><t>a</t></is></c><c t="b"><v>1</v></c><c s="0"><v>2</v></c></row>`)
	f.Fuzz(func(t *testing.T, rows string) {
		checkAnyFile(t, repack(t, book, firstSheet, func(sheet string) string {
			return strings.Replace(sheet, "</sheetData>", rows+"</sheetData>", 1)
		}), "a.xlsx")
	})
}
