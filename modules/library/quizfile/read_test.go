package quizfile

import (
	"archive/zip"
	"bytes"
	"errors"
	"io"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

func TestEncodingIsNamedNeverGuessed(t *testing.T) {
	const legacy, want = "Caf\xe9?{T}", "true_false | Café? | *True | False"
	for _, label := range []string{"", "utf-8", "klingon"} {
		if _, err := Read([]byte(legacy), Options{Encoding: label}); !errors.Is(err, ErrEncoding) {
			t.Errorf("encoding %q: got %v", label, err)
		}
	}
	checkQuestions(t, mustRead(t, []byte(legacy), Options{Encoding: "windows-1252"}), want)
	checkQuestions(t, mustRead(t, []byte("\uFEFFCafé?{T}"), Options{Encoding: "windows-1252"}), want)
	for _, order := range []unicode.Endianness{unicode.LittleEndian, unicode.BigEndian} {
		marked, _ := unicode.UTF16(order, unicode.UseBOM).NewEncoder().Bytes([]byte("Café?{T}"))
		checkQuestions(t, mustRead(t, marked, Options{}), want)
		if _, err := Read(marked[2:], Options{}); !errors.Is(err, ErrEncoding) {
			t.Errorf("UTF-16 without a mark: got %v", err)
		}
	}
}

func TestTitleAndCategories(t *testing.T) {
	got := mustRead(t, []byte("$CATEGORY: $course$/top\n$CATEGORY: a/Rivers\n$CATEGORY: b/rivers\nQ{T}"), Options{Name: `C:\quizzes\Week 1.gift`})
	if got.Title != "Week 1" || strings.Join(got.Categories, ",") != "Rivers" {
		t.Errorf("got %q in %q", got.Title, got.Categories)
	}
}

// repack copies a workbook with one part changed.
func repack(t testing.TB, book []byte, name string, change func(string) string) []byte {
	t.Helper()
	archive, err := zip.NewReader(bytes.NewReader(book), int64(len(book)))
	if err != nil {
		t.Fatal(err)
	}
	var file bytes.Buffer
	writer := zip.NewWriter(&file)
	for _, part := range archive.File {
		if part.Name != name {
			err = errors.Join(err, writer.Copy(part))
			continue
		}
		source, _ := part.Open()
		content, _ := io.ReadAll(source)
		target, _ := writer.Create(name)
		_, _ = io.WriteString(target, change(string(content)))
	}
	if err = errors.Join(err, writer.Close()); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

const firstSheet = "xl/worksheets/sheet1.xml"

func TestUnreadableFilesSayWhy(t *testing.T) {
	book := workbook(t, [][]any{{"Question", "Answer"}, {"a", "b"}, {"c", "d"}})
	for _, c := range []struct{ name, file, want string }{
		{"a.txt", " \n", "empty"},
		{"a.txt", "Dear diary", "not recognised"},
		{"a.csv", "a,b\n1,2", "no header"},
		{"a.csv", "Question,Correct\n", "no questions"},
		{"a.json", "{\n\"questions\": [}", "line 2"},
		{"a.json", `{"response_code":1,"results":[]}`, "no questions"},
		{"a.xml", "<quiz>\n<question type='essay'>", "line 2"},
		{"a.xls", "\xd0\xcf\x11\xe0", "save it as .xlsx"},
		{"a.png", string(tinyPNG()), "not a quiz file"},
		{"a.xlsx", string(book[:len(book)/2]), "not a readable"},
		{"a.xlsx", string(repack(t, book, firstSheet, func(s string) string { return strings.Split(s, `<row r="3"`)[0] })), "not a readable"},
		{"a.xlsx", string(workbook(t, [][]any{{"notes"}})), "no header"},
	} {
		if _, err := Read([]byte(c.file), Options{Name: c.name}); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %q", c.name, err, c.want)
		}
	}
}

func TestLimits(t *testing.T) {
	if got := mustRead(t, bytes.Repeat([]byte("Q{T}\n\n"), MaxQuestions), Options{}); len(got.Questions) != MaxQuestions {
		t.Errorf("read %d questions", len(got.Questions))
	}
	book := workbook(t, [][]any{{"Question", "Answer"}, {strings.Repeat("long ", 6000), "b"}})
	withRows := func(rows string) []byte {
		return repack(t, book, firstSheet, func(s string) string { return strings.Replace(s, "</sheetData>", rows+"</sheetData>", 1) })
	}
	for name, file := range map[string][]byte{
		"bytes":          make([]byte, MaxFileBytes+1),
		"questions":      bytes.Repeat([]byte("Q{T}\n\n"), MaxQuestions+1),
		"faults":         bytes.Repeat([]byte("Q{}\n\n"), MaxQuestions+1),
		"rows":           []byte("Question,Answer\n" + strings.Repeat("a,b\n", 3*MaxQuestions)),
		"elements":       []byte("[" + strings.Repeat("1,", maxDelimiters+1)),
		"zip bomb":       withRows(strings.Repeat(" ", maxMarkupBytes)),
		"shared strings": withRows("<row>" + strings.Repeat(`<c t="s"><v>2</v></c>`, 2000) + "</row>"),
		"far cells":      withRows(strings.Repeat(`<row><c r="XFD1"><v>1</v></c></row>`, 200)),
	} {
		if _, err := Read(file, Options{}); !errors.Is(err, ErrTooLarge) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestSheetsCannotMultiplyOnePart(t *testing.T) {
	const links = "xl/_rels/workbook.xml.rels"
	sheets := make([][][]any, maxSheets+1)
	sheets[0] = [][]any{{"Question", "Answer"}, {"a", "b"}}
	if _, err := Read(workbook(t, sheets...), Options{}); !errors.Is(err, ErrTooLarge) {
		t.Errorf("too many sheets: got %v", err)
	}
	book := repack(t, workbook(t, sheets[:maxSheets]...), firstSheet, func(s string) string { return s + strings.Repeat(" ", 1<<20) })
	checkQuestions(t, mustRead(t, book, Options{}), "typed | a | b")
	rewrite := func(part, pattern, replacement string) error {
		_, err := Read(repack(t, book, part, func(s string) string { return regexp.MustCompile(pattern).ReplaceAllString(s, replacement) }), Options{})
		return err
	}
	for _, target := range []string{"sheet1.xml", "$1/../sheet1.xml", "sheet1.xml/$1/.."} {
		if err := rewrite(links, `sheet(\d+)\.xml`, target); !errors.Is(err, ErrTooLarge) {
			t.Errorf("all sheets at %s: got %v", target, err)
		}
	}
	if err := rewrite("xl/workbook.xml", `"rId\d+"`, `"rId1"`); !errors.Is(err, errNotWorkbook) {
		t.Errorf("all sheets with one link: got %v", err)
	}
}

func TestParseNumber(t *testing.T) {
	for text, want := range map[string]float64{"0,125": 0.125, "-.5": -0.5, "1e3": 1000, "４２": 42, "1.234": 1.234, "1,234.5": 1234.5,
		"1.234,5": 1234.5, "1 234": 1234, "1'234.5": 1234.5, "1.234.567": 1234567, "1,234,567": 1234567} {
		if got, err := parseNumber(text); err != nil || got != want {
			t.Errorf("%q: got %v, %v", text, got, err)
		}
	}
	for _, text := range []string{"", "1,234", "NaN", "Inf", "0x10", "1_0", "1e999", "1 2", "5 kg", "10²"} {
		if got, err := parseNumber(text); err == nil {
			t.Errorf("%q: got %v", text, got)
		}
	}
}
