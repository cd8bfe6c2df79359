package quizfile

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/xuri/excelize/v2"
)

// brief writes a question on one line, with a * before each right option.
func brief(q Question) string {
	parts := append([]string{string(q.Kind), q.Title}, q.Accepted...)
	options := append([]string(nil), q.Options...)
	for _, i := range q.Correct {
		options[i] = "*" + options[i]
	}
	parts = append(parts, options...)
	if q.Number != nil {
		parts = append(parts, fmt.Sprintf("%v±%v", *q.Number, q.Tolerance))
	}
	if q.TimeLimit != 0 {
		parts = append(parts, fmt.Sprintf("%ds", q.TimeLimit))
	}
	if q.Weight != nil {
		parts = append(parts, fmt.Sprintf("x%v", *q.Weight))
	}
	if q.Explanation != "" {
		parts = append(parts, "why: "+q.Explanation)
	}
	if q.Image != "" {
		parts = append(parts, "image: "+q.ImageAlt)
	}
	return strings.Join(parts, " | ")
}

// sample is a file and what it holds. A note is written "line: part of the reason".
type sample struct {
	name, file              string
	want, skipped, warnings []string
}

func checkSamples(t *testing.T, format string, samples []sample) {
	t.Helper()
	for _, s := range samples {
		t.Run(s.name, func(t *testing.T) {
			got := mustRead(t, []byte(s.file), Options{})
			if got.Format != format {
				t.Errorf("format %q, want %q", got.Format, format)
			}
			checkQuestions(t, got, s.want...)
			checkNotes(t, "skipped", got.Skipped, s.skipped...)
			checkNotes(t, "warnings", got.Warnings, s.warnings...)
		})
	}
}

func mustRead(t testing.TB, data []byte, opts Options) Result {
	t.Helper()
	result, err := Read(data, opts)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func checkQuestions(t *testing.T, result Result, want ...string) {
	t.Helper()
	var got []string
	for _, q := range result.Questions {
		got = append(got, brief(q))
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("questions (-want +got):\n%s", diff)
	}
}

func checkNotes(t *testing.T, list string, got []Note, want ...string) {
	t.Helper()
	if len(got) != len(want) {
		t.Fatalf("%s: got %v, want %q", list, got, want)
	}
	for i, note := range got {
		line, part, _ := strings.Cut(want[i], ": ")
		if strconv.Itoa(note.Line) != line || !strings.Contains(note.Reason, part) {
			t.Errorf("%s: got %v, want %q", list, note, want[i])
		}
	}
}

func workbook(t testing.TB, sheets ...[][]any) []byte {
	t.Helper()
	book := excelize.NewFile()
	for i, rows := range sheets {
		name := "Sheet" + strconv.Itoa(i+1)
		if _, err := book.NewSheet(name); err != nil {
			t.Fatal(err)
		}
		for j, cells := range rows {
			if err := book.SetSheetRow(name, "A"+strconv.Itoa(j+1), &cells); err != nil {
				t.Fatal(err)
			}
		}
	}
	file, err := book.WriteToBuffer()
	if err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func tinyPNG() []byte {
	var file bytes.Buffer
	_ = png.Encode(&file, image.NewGray(image.Rect(0, 0, 2, 2)))
	return file.Bytes()
}
