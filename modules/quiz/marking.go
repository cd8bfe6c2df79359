package quiz

import (
	"cmp"
	"encoding/json/jsontext"
	"maps"
	"math"
	"slices"
	"strings"

	"plenum/modules/command"
	"plenum/modules/library/quizfile"
)

// Marker returns the test of whether a response to q is right.
func Marker(q quizfile.Question) func(Response) bool {
	switch q.Kind {
	case quizfile.Typed:
		accepted := map[string]bool{}
		for _, spelling := range q.Accepted {
			accepted[foldTyped(spelling)] = true
		}
		return func(r Response) bool { return accepted[foldTyped(r.Text)] }
	case quizfile.Number:
		return func(r Response) bool {
			return r.Number != nil && q.Number != nil && isWithin(*r.Number, *q.Number, q.Tolerance)
		}
	case quizfile.Multiple:
		correct := slices.Compact(slices.Sorted(slices.Values(q.Correct)))
		return func(r Response) bool { return slices.Equal(r.Choices, correct) }
	default:
		return func(r Response) bool { return len(r.Choices) == 1 && slices.Contains(q.Correct, r.Choices[0]) }
	}
}

// Phone keyboards curl quotes by themselves.
var straightQuotes = strings.NewReplacer("’", "'", "‘", "'", "“", `"`, "”", `"`)

func foldTyped(text string) string {
	return strings.ReplaceAll(straightQuotes.Replace(command.Fold(text)), " ", "")
}

// isWithin allows for the error of binary fractions, so that 3.1415 ± 0.0005 takes 3.142.
func isWithin(given, right, tolerance float64) bool {
	const epsilon = 1e-15
	return math.Abs(given-right) <= tolerance+epsilon*max(math.Abs(right), tolerance)
}

func formatNumber(number float64) string { return jsontext.Float(number).String() }

// commonAnswers groups typed answers or numbers, the most frequent first.
func commonAnswers(given []Response, isRight func(Response) bool) []Common {
	const shown = 10
	groups := map[string]Common{}
	for _, response := range given {
		text := response.Text
		if response.Number != nil {
			text = formatNumber(*response.Number)
		}
		folded := foldTyped(text)
		group, known := groups[folded]
		if !known {
			group = Common{Text: text, Right: isRight(response)}
		}
		group.Text, group.Count = min(group.Text, text), group.Count+1
		groups[folded] = group
	}
	common := slices.SortedFunc(maps.Values(groups), func(a, b Common) int {
		return cmp.Or(b.Count-a.Count, strings.Compare(a.Text, b.Text))
	})
	return common[:min(len(common), shown)]
}
