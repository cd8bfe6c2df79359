package poll

import (
	"slices"

	"plenum/modules/activity"
	"plenum/modules/command"
	"plenum/redisstore"
)

// Spec is a poll as its presenter writes it. Fields of another kind are refused.
type Spec struct {
	activity.Basics
	// Kind is choice unless it says otherwise.
	Kind string `json:"kind,omitzero" validate:"omitempty,oneof=choice rating ranking number words"`
	// Options are the 2 to 20 things to choose from or to rank.
	Options []command.Text `json:"options,omitempty" validate:"max=20,dive,required,max=500,prose"`
	// Multiple lets a voter choose several options.
	Multiple bool `json:"multiple,omitzero"`
	// Correct are the indexes of a choice's right options. Only the host sees them until poll.solve.
	Correct []*int `json:"correct,omitempty" validate:"max=20"`
	// Changeable lets a vote be changed until the close.
	Changeable bool `json:"changeable,omitzero"`
	Limits
}

// Limits say what a rating, a number or a word cloud takes.
type Limits struct {
	// Min is the least that is taken. A rating starts at 0 or 1 (the default).
	Min *float64 `json:"min,omitzero"`
	// Max is the most that is taken. A rating ends at 2 to 10 (by default 5).
	Max *float64 `json:"max,omitzero"`
	// MinLabel names the low end of a rating.
	MinLabel command.Text `json:"minLabel,omitzero" validate:"max=60,line"`
	// MaxLabel names the high end of a rating.
	MaxLabel command.Text `json:"maxLabel,omitzero" validate:"max=60,line"`
	// Unit is shown after a number.
	Unit command.Text `json:"unit,omitzero" validate:"max=20,line"`
	// MaxWords is how many words or phrases one person adds to a word cloud (by default 3).
	MaxWords int `json:"maxWords,omitzero" validate:"min=0,max=5"`
}

// Ballots implements activity.Spec.
func (spec Spec) Ballots() redisstore.BallotRules {
	return redisstore.BallotRules{Changeable: spec.Changeable, Worded: spec.Kind == KindWords}
}

// Check implements command.Checker.
func (spec Spec) Check() error {
	kind := spec.kind()
	for _, field := range []struct {
		name  string
		given bool
	}{
		{"options", len(spec.Options) > 0}, {"multiple", spec.Multiple}, {"correct", len(spec.Correct) > 0},
		{"min", spec.Min != nil}, {"max", spec.Max != nil}, {"minLabel", spec.MinLabel != ""}, {"maxLabel", spec.MaxLabel != ""},
		{"unit", spec.Unit != ""}, {"maxWords", spec.MaxWords != 0},
	} {
		if field.given && !slices.Contains(kind.fields, field.name) {
			return kind.foreign(field.name)
		}
	}
	if kind.check == nil {
		return nil
	}
	return kind.check(spec)
}

// Choice is what one person voted for.
type Choice struct {
	// Choices are indexes of options: in a ranking all of them, the best first.
	Choices []int `json:"choices,omitzero"`
	// Value is a rating or a number.
	Value *float64 `json:"value,omitzero"`
	Words []string `json:"words,omitzero"`
}

type voteInput struct {
	Poll string `json:"poll" param:"id" validate:"item"`
	// Choices are indexes of options: in a ranking all of them, the best first.
	Choices []*int `json:"choices,omitzero"` // Pointers, so that a null is not a vote for the first option.
	// Value answers a rating or a number.
	Value *float64 `json:"value,omitzero"`
	// Words answer a word cloud.
	Words []command.Text `json:"words,omitzero" validate:"omitempty,max=5,dive,required,max=40,line"`
	// Seq is needed to change a vote in a changeable poll: one more than that of your last, which a delayed vote then cannot undo.
	Seq int64 `json:"seq,omitzero" validate:"min=0,max=1000000000000"`
}

func (in *voteInput) RoomID() string { return command.RoomOf(in.Poll) }

// Encode implements activity.Answer.
func (in *voteInput) Encode(spec Spec) (string, error) {
	switch kind := spec.kind(); {
	case len(in.Choices) > 0 && kind.answer != "choices":
		return "", kind.foreign("choices")
	case in.Value != nil && kind.answer != "value":
		return "", kind.foreign("value")
	case len(in.Words) > 0 && kind.answer != "words":
		return "", kind.foreign("words")
	default:
		return kind.encode(spec, in)
	}
}

type wordInput struct {
	command.OnItem
	// Word is any spelling of it.
	Word command.Text `json:"word" validate:"required,max=40,line"`
}
