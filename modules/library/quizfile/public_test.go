package quizfile

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// TestPublicFiles reads other people's files, which keep their own licences and so live beside the
// repository, in ../shared/quizfiles. Each one that is there becomes a subtest.
func TestPublicFiles(t *testing.T) {
	for _, c := range []struct {
		file, encoding string
		kinds          string
		skipped        string
		holds          map[int]string
	}{
		{"aiken/moodle-aiken-errors.txt", "", "map[single:3]", "[3 5 7 18]", map[int]string{0: "*Correct", 1: "*Correct", 2: "*Correct (< > &)"}},
		{"aiken/moodle-questions.aiken.txt", "", "map[single:2]", "[]", map[int]string{0: "*Martin", 1: `<html class="cool"> &`}},
		{"blooket/template-with-typing.csv", "", "map[single:1 typed:1]", "[10]", map[int]string{0: "*4 | 3 | 1 | *Four | 20s", 1: "| 6"}},
		{"gift/en-esl-cloze-not-gift.gift", "", "map[]", "[3 5]", nil},
		{"gift/es-missing-braces.txt", "", "map[]", "[1 3 9 11 17 19 25 27]", nil},
		{"gift/moodle-examples.txt", "", "map[multiple:2 number:8 single:16 true_false:5 typed:9]", "[55 61 177]",
			map[int]string{0: "*no one", 1: "*entombed", 4: "1822±1", 30: `| } | *\`}},
		{"gift/moodle-questions.gift.txt", "", "map[multiple:1 number:1 single:1 true_false:3 typed:1]", "[2 5]",
			map[int]string{0: "*yellow", 1: "*yellow | red | *off-beige", 2: "5? | 3±2", 4: "*False"}},
		{"gift/moodle-windows-1252.gift.txt", "windows-1252", "map[]", "[6 10 14]", nil},
		{"kahoot/de-java.xlsx", "", "map[single:5]", "[]", map[int]string{0: "*void | 30s", 3: "*int |"}},
		{"kahoot/template.xlsx", "", "map[single:1]", "[]", map[int]string{0: "*Excel | *Google Docs | *Numbers | *LibreOffice | 60s"}},
		{"moodlexml/moodle-multichoice.xml", "", "map[single:1]", "[]", map[int]string{0: "English | *French"}},
		{"moodlexml/moodle-truefalse.xml", "", "map[true_false:2]", "[]", map[int]string{0: "*False", 1: "*True"}},
		{"opentdb/api-response-5.json", "", "map[single:5]", "[]", map[int]string{0: "*Germany", 1: "artist’s", 4: "*Spot"}},
		{"quizizz/vi-geography.xlsx", "", "map[single:164]", "[]", map[int]string{0: "*Kinh tế biển."}},
	} {
		data, err := os.ReadFile(filepath.Join("../../../../shared/quizfiles", c.file))
		if os.IsNotExist(err) {
			continue
		}
		t.Run(c.file, func(t *testing.T) {
			result := mustRead(t, data, Options{Name: c.file, Encoding: c.encoding})
			kinds, lines := map[Kind]int{}, []int{}
			for i, q := range result.Questions {
				if kinds[q.Kind]++; !strings.Contains(brief(q), c.holds[i]) {
					t.Errorf("question %d is %q, want %q in it", i, brief(q), c.holds[i])
				}
			}
			for _, note := range result.Skipped {
				lines = append(lines, note.Line)
			}
			if fmt.Sprint(kinds) != c.kinds || fmt.Sprint(lines) != c.skipped {
				t.Errorf("got %v and skipped %v, want %s and %s", kinds, lines, c.kinds, c.skipped)
			}
		})
	}
}
