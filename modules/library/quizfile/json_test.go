package quizfile

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"pgregory.net/rapid"
)

var triviaSamples = []sample{
	{name: "entities are decoded once", file: `{"response_code":0,"results":[
		{"type":"boolean","question":"&quot;&amp;lt;&quot; is 100% HTML","correct_answer":"False","incorrect_answers":["True"]},
		{"type":"multiple","question":"Alone?","correct_answer":"yes","incorrect_answers":[]}]}`,
		want: []string{`true_false | "&lt;" is 100% HTML | True | *False`}, skipped: []string{"3: at least 2"}},
	{name: "base64", file: `{"results":[{"type":"Ym9vbGVhbg==","question":"Q2Fmw6k/","correct_answer":"VHJ1ZQ==","incorrect_answers":["RmFsc2U="]}]}`,
		want: []string{"true_false | Café? | *True | False"}},
	{name: "both URL encodings in a bare list", file: `[{"question":"Is%201%2B1%202%3F","correct_answer":"True","incorrect_answers":["False"]},
		{"question":"Ice+is+hot.","correct_answer":"False","incorrect_answers":["True"]}]`,
		want: []string{"true_false | Is 1+1 2? | *True | False", "true_false | Ice is hot. | True | *False"}},
	{name: "a list of responses", file: "[{\"results\":[\n" + `{"question":"A b","correct_answer":true,"incorrect_answers":[false]}]},` + "\n{\"results\":[\n" + `{"correct_answer":[]}]}]`,
		want: []string{"true_false | A b | *True | False"}, skipped: []string{"4: correct_answer"}},
}

func TestOpenTriviaDB(t *testing.T) { checkSamples(t, "opentdb", triviaSamples) }

func TestTriviaAnswersTakeEveryPlace(t *testing.T) {
	var entries []string
	for i := range 400 {
		entries = append(entries, fmt.Sprintf(`{"question":"Number %d?","correct_answer":"right","incorrect_answers":["a","b","c"]}`, i))
	}
	var places [4]int
	for _, q := range mustRead(t, []byte("["+strings.Join(entries, ",")+"]"), Options{}).Questions {
		if q.Options[q.Correct[0]] != "right" {
			t.Fatal(brief(q))
		}
		places[q.Correct[0]]++
	}
	if min(places[0], places[1], places[2], places[3]) < 70 {
		t.Errorf("the right answer's places are uneven: %v", places)
	}
}

var exportSamples = []sample{{name: "a bad question spoils only itself", file: `{"title":"T","questions":[
	{"title":"A","options":["x","y"],"correct":[1],"image":"gone"},
	{"title":"B","options":["x","y"],"correct":"1"},
	{"title":"C","options":["x","y"],"correct":[1],"time":5},
	7]}`,
	want: []string{"single | A | x | *y"}, warnings: []string{"2: image"}, skipped: []string{"3: correct", "4: time", "5: object"}}}

func TestPlenumJSON(t *testing.T) { checkSamples(t, "plenum", exportSamples) }

func TestExportImportsUnchanged(t *testing.T) {
	text := rapid.Custom(func(t *rapid.T) string { return "x" + rapid.StringN(0, 20, -1).Draw(t, "text") })
	question := rapid.Custom(func(t *rapid.T) Question {
		q := Question{Kind: rapid.SampledFrom([]Kind{Single, Multiple, TrueFalse, Typed, Number}).Draw(t, "kind"),
			Title: text.Draw(t, "title"), Explanation: text.Draw(t, "why"), TimeLimit: rapid.IntRange(0, MaxTimeLimit).Draw(t, "time"),
			Weight: rapid.Ptr(rapid.Float64Range(0, MaxWeight), true).Draw(t, "weight"),
			Image:  rapid.SampledFrom([]string{"", ImageDigest(tinyPNG())}).Draw(t, "image")}
		switch q.Kind {
		case Typed:
			q.Accepted = rapid.SliceOfN(text, 1, 4).Draw(t, "accepted")
		case Number:
			q.Number, q.Tolerance = new(rapid.Float64().Draw(t, "number")), rapid.Float64Min(0).Draw(t, "tolerance")
		case TrueFalse:
			q.Correct = []int{rapid.IntRange(0, 1).Draw(t, "truth")}
		case Single, Multiple:
			q.Options = rapid.SliceOfN(text, 2, MaxOptions).Draw(t, "options")
			q.Correct = rapid.SliceOfN(rapid.IntRange(0, len(q.Options)-1), 1, 3).Draw(t, "correct")
		}
		return q
	})
	set := rapid.Custom(func(t *rapid.T) Content {
		return Content{Title: text.Draw(t, "title"), Description: text.Draw(t, "description"),
			Categories: rapid.SliceOfN(text, 0, 3).Draw(t, "categories"), Questions: rapid.SliceOfN(question, 1, 6).Draw(t, "questions")}
	})
	for seed := range 200 {
		content, err := set.Example(seed).Normalize()
		if err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		document := Document{Content: content}
		for _, id := range content.ImageIDs() {
			document.Images = map[string][]byte{id: tinyPNG()}
		}
		checkRoundTrip(t, document)
	}
}

func checkRoundTrip(t *testing.T, document Document) {
	t.Helper()
	file, err := document.Export()
	if err != nil {
		t.Fatal(err)
	}
	again := mustRead(t, file, Options{Name: "other.json"})
	if diff := cmp.Diff(document, again.Document, cmpopts.EquateEmpty()); diff != "" || len(again.Skipped)+len(again.Warnings) > 0 {
		t.Fatalf("the export changed on import: %s %v %v", diff, again.Skipped, again.Warnings)
	}
}
