package poll

import (
	"strconv"

	"plenum/modules/activity"
	"plenum/modules/command"
)

// View is a poll.
type View struct {
	activity.State
	Options    []command.Text `json:"options"`
	Multiple   bool           `json:"multiple"`
	Changeable bool           `json:"changeable"`
	// Counts has a number for every option. It is absent while the results are hidden from you.
	Counts []int `json:"counts,omitzero"`
}

// Tally is the part of a poll that votes change.
type Tally struct {
	Poll   string `json:"poll"`
	Counts []int  `json:"counts,omitzero"`
	Voters int    `json:"voters"`
}

func view(poll activity.Item[Spec], role command.Role) View {
	return View{
		State: poll.State(), Options: poll.Spec.Options, Multiple: poll.Spec.Multiple, Changeable: poll.Spec.Changeable,
		Counts: tally(poll, role).Counts,
	}
}

func tally(poll activity.Item[Spec], role command.Role) Tally {
	tally := Tally{Poll: poll.ID, Voters: poll.Voters}
	if poll.ShowsResults(role) {
		tally.Counts = make([]int, len(poll.Spec.Options))
		for option := range tally.Counts {
			tally.Counts[option] = poll.Counts[strconv.Itoa(option)]
		}
	}
	return tally
}
