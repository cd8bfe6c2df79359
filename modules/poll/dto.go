package poll

import (
	"slices"
	"strconv"
	"strings"

	"plenum/modules/activity"
	"plenum/modules/command"
	"plenum/redisstore"
)

// Spec is a poll as its presenter writes it.
type Spec struct {
	activity.Basics
	Options []command.Text `json:"options" validate:"min=2,max=20,dive,required,max=500,prose"`
	// Multiple lets a voter choose several options.
	Multiple bool `json:"multiple,omitzero"`
	// Changeable lets a vote be changed until the close.
	Changeable bool `json:"changeable,omitzero"`
}

// Ballots implements activity.Spec.
func (spec Spec) Ballots() redisstore.BallotRules {
	return redisstore.BallotRules{Changeable: spec.Changeable}
}

// Choice is what one person voted for.
type Choice struct {
	// Choices are indexes of options.
	Choices []int `json:"choices"`
}

type voteInput struct {
	Poll string `json:"poll" param:"id" validate:"item"`
	// Choices are indexes of options.
	Choices []*int `json:"choices"` // Pointers, so that a null is not a vote for the first option.
	// Seq is needed to change a vote in a changeable poll: one more than that of your last, which a delayed vote then cannot undo.
	Seq int64 `json:"seq,omitzero" validate:"min=0,max=1000000000000"`
}

func (in *voteInput) RoomID() string { return command.RoomOf(in.Poll) }

// Encode gives the indexes in order, one to a line.
func (in *voteInput) Encode(spec Spec) (string, error) {
	if len(in.Choices) == 0 {
		return "", command.Invalid("choices", "must name an option")
	}
	if len(in.Choices) > 1 && !spec.Multiple {
		return "", command.Invalid("choices", "must name exactly one option in this poll")
	}
	lines := make([]string, len(in.Choices))
	for i, index := range in.Choices {
		if index == nil || *index < 0 || *index >= len(spec.Options) {
			return "", command.Invalid("choices", "must be numbers from 0 to %d", len(spec.Options)-1)
		}
		if lines[i] = strconv.Itoa(*index); slices.Contains(lines[:i], lines[i]) {
			return "", command.Invalid("choices", "must not name an option twice")
		}
	}
	slices.Sort(lines)
	return strings.Join(lines, "\n"), nil
}

func decodeChoice(_ Spec, stored string) (choice Choice) {
	for line := range strings.SplitSeq(stored, "\n") {
		index, _ := strconv.Atoi(line)
		choice.Choices = append(choice.Choices, index)
	}
	slices.Sort(choice.Choices)
	return choice
}
