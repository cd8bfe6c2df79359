package quizfile

import (
	"errors"
	"math"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
)

func TestNormalizeGivesTheStoredForm(t *testing.T) {
	abc := []string{"a", "b", "c"}
	for name, c := range map[string]struct{ in, want Question }{
		"one right option is single": {
			Question{Title: " Q\r\nnext\x00 ", Options: []string{" a", "b ", "c"}, Correct: []int{1, 1}},
			Question{Kind: Single, Title: "Q\nnext", Options: abc, Correct: []int{1}}},
		"several are multiple": {
			Question{Title: "Q", Options: abc, Correct: []int{2, 0}},
			Question{Kind: Multiple, Title: "Q", Options: abc, Correct: []int{0, 2}}},
		"true or false has default options": {
			Question{Kind: TrueFalse, Title: "Q", Correct: []int{1}},
			Question{Kind: TrueFalse, Title: "Q", Options: []string{"True", "False"}, Correct: []int{1}}},
		"spellings are typed": {
			Question{Title: "Q", Accepted: abc, Options: []string{}},
			Question{Kind: Typed, Title: "Q", Accepted: abc}},
		"zero is an answer and a weight": {
			Question{Title: "Q", Number: new(0.0), Weight: new(0.0)},
			Question{Kind: Number, Title: "Q", Number: new(0.0), Weight: new(0.0)}},
	} {
		if got, err := c.in.Normalize(); err != nil || !cmp.Equal(got, c.want, cmpopts.EquateEmpty()) {
			t.Errorf("%s: got %+v, %v", name, got, err)
		}
	}
}

func TestNormalizeNamesTheBadField(t *testing.T) {
	for _, c := range []struct {
		field string
		spoil func(*Question)
	}{
		{"title", func(q *Question) { q.Title = " \n" }},
		{"title", func(q *Question) { q.Title = strings.Repeat("é", MaxTitle+1) }},
		{"kind", func(q *Question) { q.Kind = "essay" }},
		{"options", func(q *Question) { q.Options = q.Options[:1] }},
		{"options", func(q *Question) { q.Options = make([]string, MaxOptions+1) }},
		{"options", func(q *Question) { q.Kind = TrueFalse }},
		{"options", func(q *Question) { q.Kind = Typed }},
		{"options[1]", func(q *Question) { q.Options[1] = " " }},
		{"correct", func(q *Question) { q.Correct = nil }},
		{"correct", func(q *Question) { q.Correct = []int{3} }},
		{"correct", func(q *Question) { q.Correct = []int{-1} }},
		{"accepted", func(q *Question) { *q = Question{Kind: Typed, Title: "Q"} }},
		{"number", func(q *Question) { *q = Question{Title: "Q", Number: new(math.NaN())} }},
		{"tolerance", func(q *Question) { *q = Question{Title: "Q", Number: new(1.0), Tolerance: -1} }},
		{"timeLimit", func(q *Question) { q.TimeLimit = MaxTimeLimit + 1 }},
		{"weight", func(q *Question) { q.Weight = new(-1.0) }},
	} {
		q := Question{Title: "Q", Options: []string{"a", "b", "c"}, Correct: []int{0}}
		c.spoil(&q)
		_, err := q.Normalize()
		if bad, ok := errors.AsType[*FieldError](err); !ok || bad.Field != c.field {
			t.Errorf("want an error about %s, got %v", c.field, err)
		}
	}
}
