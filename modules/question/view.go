package question

import (
	"plenum/modules/activity"
	"plenum/modules/command"
	"plenum/redisstore"
)

// How many of the newest answers travel with a question. The rest are paged.
const (
	latestOnWall   = 40
	latestOnPhones = 5
)

// View is a question.
type View struct {
	activity.State
	// Latest are the newest answers, oldest first. They are absent while the results are hidden from you.
	Latest []Answer `json:"latest,omitzero"`
	// Hidden counts the answers that the host has hidden. When it changes, list them again.
	Hidden int `json:"hidden"`
}

// Tally is the part of a question that answers change.
type Tally struct {
	Question string   `json:"question"`
	Voters   int      `json:"voters"`
	Latest   []Answer `json:"latest,omitzero"`
}

// Answer is one person's text.
type Answer struct {
	// Index is its place in the order of arrival.
	Index int    `json:"index"`
	Text  string `json:"text"`
	// Name is for the host of a named question, in the list of answers.
	Name string `json:"name,omitzero"`
	// Hidden answers reach only the host.
	Hidden bool `json:"hidden,omitzero"`
}

func view(question activity.Item[Spec], role command.Role) View {
	return View{State: question.State(), Latest: tally(question, role).Latest, Hidden: len(question.Hidden)}
}

func tally(question activity.Item[Spec], role command.Role) Tally {
	latest, limit := visible(question, question.Latest, role), latestOnPhones
	if role.Is(command.Staff) {
		limit = latestOnWall
	}
	return Tally{Question: question.ID, Voters: question.Voters, Latest: latest[max(0, len(latest)-limit):]}
}

// visible gives the entries that a role may read, or nil if it may read none.
func visible(question activity.Item[Spec], entries []redisstore.Entry, role command.Role) []Answer {
	if !question.ShowsResults(role) {
		return nil
	}
	answers := []Answer{}
	for _, entry := range entries {
		if hidden := question.Hidden[activity.HiddenKey(entry.Index)]; !hidden || role.Is(command.Host) {
			answers = append(answers, Answer{Index: entry.Index, Text: entry.Text, Hidden: hidden})
		}
	}
	return answers
}
