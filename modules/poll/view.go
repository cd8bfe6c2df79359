package poll

import (
	"plenum/modules/activity"
	"plenum/modules/command"
)

// View is a poll.
type View struct {
	activity.State
	Kind       string         `json:"kind" validate:"oneof=choice rating ranking number words"`
	Options    []command.Text `json:"options"`
	Multiple   bool           `json:"multiple"`
	Changeable bool           `json:"changeable"`
	Limits
	// Correct are the indexes of the right options. Only the host sees them until the poll is solved.
	Correct []*int `json:"correct,omitempty"`
	// Solved says that the host has shown everyone the right answer.
	Solved bool `json:"solved,omitzero"`
	// Follows is the poll of which this one is a second round.
	Follows string `json:"follows,omitzero"`
	// Repeated says that this poll got a second round, which hid its results until they are revealed.
	Repeated bool `json:"repeated,omitzero"`
	Results
}

// Results are what the votes add up to. All are absent while the results are hidden from you.
type Results struct {
	// Counts has a number for every option of a choice, or every point of a rating.
	Counts []int `json:"counts,omitzero"`
	// Ranking has every option of a ranking, the best first.
	Ranking []Rank `json:"ranking,omitzero"`
	// Summary is there for a rating or a number, from the first vote on.
	Summary   *Summary   `json:"summary,omitzero"`
	Histogram *Histogram `json:"histogram,omitzero"`
	Cloud     *Cloud     `json:"cloud,omitzero"`
}

// Tally is the part of a poll that votes change.
type Tally struct {
	Poll string `json:"poll"`
	Results
	Voters int `json:"voters"`
}

func view(poll activity.Item[Spec], role command.Role) View {
	spec, kind := poll.Spec, poll.Spec.kind()
	view := View{
		State: poll.State(), Kind: kind.name, Options: spec.Options, Multiple: spec.Multiple, Changeable: spec.Changeable, Limits: spec.Limits,
		Solved: poll.Solved, Follows: poll.Follows, Repeated: poll.Next != "", Results: results(poll, role),
	}
	if kind.defaults != nil {
		view.Limits = kind.defaults(spec.Limits)
	}
	if poll.Solved || role.Is(command.Host) {
		view.Correct = spec.Correct
	}
	return view
}

func tally(poll activity.Item[Spec], role command.Role) Tally {
	return Tally{Poll: poll.ID, Results: results(poll, role), Voters: poll.Voters}
}

func results(poll activity.Item[Spec], role command.Role) (results Results) {
	if poll.ShowsResults(role) {
		results = poll.Spec.kind().results(poll.Spec, poll.Counts, poll.Hidden)
	}
	if results.Cloud != nil {
		results.Cloud.shownTo(role)
	}
	return results
}

// ViewOf shows a recorded poll exactly as the role saw it live, with its results if the role may see them.
func ViewOf(id string, record activity.Record[Spec], role command.Role) View {
	return view(record.Item(id), role)
}

// WordsOf is a recorded word cloud with every word, not only the commonest.
func WordsOf(record activity.Record[Spec]) *Cloud {
	return cloudOf(record.Counts, record.Item("").Hidden, len(record.Counts))
}
