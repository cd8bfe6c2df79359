package poll

import (
	"strings"

	"plenum/modules/command"
)

// The kinds of poll.
const (
	KindChoice  = "choice"
	KindRating  = "rating"
	KindRanking = "ranking"
	KindNumber  = "number"
	KindWords   = "words"
)

// kind is all that sets one kind of poll apart. They share one ballot: a vote
// is stored as lines of text, and the store counts each line.
type kind struct {
	name string
	// fields are those of Spec that only some kinds have. answer is the field of a vote.
	fields []string
	answer string
	// check and defaults may be nil.
	check    func(Spec) error
	defaults func(Limits) Limits
	encode   func(Spec, *voteInput) (string, error)
	decode   func(lines []string) Choice
	describe func(Spec, Choice) string
	results  func(spec Spec, counts map[string]int, hidden map[string]bool) Results
}

func (spec Spec) kind() *kind {
	switch spec.Kind {
	case KindRating:
		return &rating
	case KindRanking:
		return &ranking
	case KindNumber:
		return &number
	case KindWords:
		return &words
	default:
		return &choice
	}
}

func (k *kind) foreign(field string) error {
	return command.Invalid(field, "does not belong to a poll of the kind %s", k.name)
}

// ChoiceOf reads a stored choice.
func ChoiceOf(spec Spec, stored string) Choice {
	return spec.kind().decode(strings.Split(stored, "\n"))
}

// Describe gives a stored choice as text for people, such as "Tea; Coffee" or "3.5 kg".
func Describe(spec Spec, stored string) string {
	if stored == "" {
		return ""
	}
	return spec.kind().describe(spec, ChoiceOf(spec, stored))
}
