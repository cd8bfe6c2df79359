package quizfile

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// FieldError names the field, as JSON spells it, that makes a question or a set unusable.
type FieldError struct{ Field, Problem string }

func (e *FieldError) Error() string { return e.Field + " " + e.Problem }

func invalid(field, format string, args ...any) error {
	return &FieldError{Field: field, Problem: fmt.Sprintf(format, args...)}
}

// Normalize returns the question in its stored form, or a *FieldError if it cannot be played.
// The importers and the API both go through it, and a second pass changes nothing.
func (q Question) Normalize() (Question, error) {
	if q.Kind == "" {
		q.Kind = q.impliedKind()
	}
	if q.Kind == TrueFalse && len(q.Options) == 0 {
		q.Options = []string{"True", "False"}
	}
	for _, step := range []func() error{q.checkText, q.checkKindFields, q.checkAnswer, q.checkScoring} {
		if err := step(); err != nil {
			return Question{}, err
		}
	}
	// Not nil, so that JSON has both lists for every kind.
	q.Options, q.Correct = append([]string{}, q.Options...), append([]int{}, q.Correct...)
	return q, nil
}

func (q *Question) impliedKind() Kind {
	switch {
	case len(q.Options) == 0 && len(q.Accepted) > 0:
		return Typed
	case len(q.Options) == 0 && q.Number != nil:
		return Number
	case len(sortedSet(q.Correct)) > 1:
		return Multiple
	}
	return Single
}

func (q *Question) checkText() (err error) {
	if q.Title, err = requiredText("title", q.Title, MaxTitle); err != nil {
		return err
	}
	if q.Explanation, err = optionalText("explanation", q.Explanation, MaxExplanation); err != nil {
		return err
	}
	q.ImageAlt, err = optionalText("imageAlt", q.ImageAlt, MaxImageAlt)
	return err
}

// checkKindFields refuses an answer key of another kind, which would otherwise be ignored.
func (q *Question) checkKindFields() error {
	var stray string
	switch {
	case !q.Kind.HasOptions() && q.Kind != Typed && q.Kind != Number:
		return invalid("kind", "must be single, multiple, true_false, typed or number")
	case !q.Kind.HasOptions() && len(q.Options) > 0:
		stray = "options"
	case !q.Kind.HasOptions() && len(q.Correct) > 0:
		stray = "correct"
	case q.Kind != Typed && len(q.Accepted) > 0:
		stray = "accepted"
	case q.Kind != Number && q.Number != nil:
		stray = "number"
	case q.Kind != Number && q.Tolerance != 0:
		stray = "tolerance"
	default:
		return nil
	}
	return invalid(stray, "does not belong in a %s question", q.Kind)
}

func (q *Question) checkAnswer() (err error) {
	q.Correct = sortedSet(q.Correct)
	if q.Options, err = textList("options", q.Options, MaxOptions, MaxOption); err != nil {
		return err
	}
	if q.Accepted, err = textList("accepted", q.Accepted, MaxAccepted, MaxOption); err != nil {
		return err
	}
	switch {
	case q.Kind.HasOptions():
		return q.checkChoice()
	case q.Kind == Typed && len(q.Accepted) == 0:
		return invalid("accepted", "needs at least one spelling")
	case q.Kind == Number && (q.Number == nil || !finite(*q.Number)):
		return invalid("number", "must hold the right answer, a finite number")
	case !finite(q.Tolerance) || q.Tolerance < 0:
		return invalid("tolerance", "must be 0 or more")
	}
	return nil
}

func (q *Question) checkChoice() error {
	switch {
	case q.Kind == TrueFalse && len(q.Options) != 2:
		return invalid("options", "must be exactly 2 in a true_false question, not %d", len(q.Options))
	case len(q.Options) < MinOptions:
		return invalid("options", "must be at least %d, not %d", MinOptions, len(q.Options))
	case len(q.Correct) == 0:
		return invalid("correct", "must mark at least one option as right")
	case q.Correct[0] < 0 || q.Correct[len(q.Correct)-1] >= len(q.Options):
		return invalid("correct", "must hold indexes from 0 to %d", len(q.Options)-1)
	case q.Kind == TrueFalse && len(q.Correct) > 1:
		return invalid("correct", "must mark only one option in a true_false question")
	}
	return nil
}

func (q *Question) checkScoring() error {
	if q.TimeLimit < 0 || q.TimeLimit > MaxTimeLimit {
		return invalid("timeLimit", "must be from 0 to %d seconds", MaxTimeLimit)
	}
	if weight := q.Multiplier(); !finite(weight) || weight < 0 || weight > MaxWeight {
		return invalid("weight", "must be from 0 to %d", MaxWeight)
	}
	return nil
}

func finite(x float64) bool { return !math.IsNaN(x) && !math.IsInf(x, 0) }

func sortedSet(indexes []int) []int {
	return slices.Compact(slices.Sorted(slices.Values(indexes)))
}

func textList(field string, texts []string, maxCount, maxLength int) ([]string, error) {
	if len(texts) > maxCount {
		return nil, invalid(field, "must be at most %d, not %d", maxCount, len(texts))
	}
	var list []string
	for i, text := range texts {
		text, err := requiredText(fmt.Sprintf("%s[%d]", field, i), text, maxLength)
		if err != nil {
			return nil, err
		}
		list = append(list, text)
	}
	return list, nil
}

func requiredText(field, text string, limit int) (string, error) {
	text, err := optionalText(field, text, limit)
	if err == nil && text == "" {
		return "", invalid(field, "must not be empty")
	}
	return text, err
}

func optionalText(field, text string, limit int) (string, error) {
	text = strings.TrimSpace(strings.Map(withoutControls, lineEnds.Replace(text)))
	if length := utf8.RuneCountInString(text); length > limit {
		return "", invalid(field, "must be at most %d characters, not %d", limit, length)
	}
	return text, nil
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\v", "\n")

// withoutControls drops what no screen shows and PostgreSQL, for NUL, cannot store.
func withoutControls(r rune) rune {
	if unicode.IsControl(r) && r != '\n' && r != '\t' {
		return -1
	}
	return r
}
