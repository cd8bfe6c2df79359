// Package activity is the one life cycle of everything that a presenter asks:
// draft, open, timer, ballots, close, save. Each kind plugs its rules in.
package activity

import (
	"context"

	"plenum/modules/command"
	"plenum/redisstore"
)

// Who sees the results.
const (
	resultsLive       = "live"
	resultsAfterClose = "after_close"
)

// Basics is the part of a spec that all kinds share.
type Basics struct {
	Title command.Text `json:"title" validate:"required,max=2000,prose"`
	// TimeLimit is in seconds. Without one the item closes after 7200.
	TimeLimit int `json:"timeLimit,omitzero" validate:"min=0,max=7200"`
	// Results says when the audience sees them: live (the default), after the close, or only if the host reveals them.
	Results string `json:"results,omitzero" validate:"omitempty,oneof=live after_close host"`
	// Named shows the host who sent what. Otherwise the host learns only who answered, after the close.
	Named bool `json:"named,omitzero"`
}

func (b Basics) basics() Basics { return b } //nolint:unused // It is called through Spec.

// Spec is what a presenter writes to make an item of some kind. It embeds Basics.
type Spec interface {
	basics() Basics
	// Ballots says how the item takes answers. Named comes from Basics.
	Ballots() redisstore.BallotRules
}

// Rules are all that a kind has to say. S is its spec, V its view, T its tally and C one person's choice.
type Rules[S Spec, V, T, C any] struct {
	// Name starts the kind's commands and events. With an "s" it starts its routes.
	Name string
	// Load, if set, reads whatever else View and Tally need.
	Load   func(context.Context, *Item[S]) error
	View   func(Item[S], command.Role) V
	Tally  func(Item[S], command.Role) T
	Choice func(spec S, stored string) C
}

// Item is an item with its spec decoded.
type Item[S Spec] struct {
	redisstore.Item
	Spec S
	// Latest is for Rules.Load to fill.
	Latest []redisstore.Entry
}

// ShowsResults is the one place that decides whether a role may see what was answered.
func (item Item[S]) ShowsResults(role command.Role) bool {
	switch results := item.State().Results; {
	case role.Is(command.Host), item.Revealed:
		return true
	case item.Next != "": // A first round must not sway the second.
		return false
	case results == resultsLive:
		return true
	default:
		return results == resultsAfterClose && item.Status == redisstore.ItemClosed
	}
}

// showsVoters is false for an open anonymous item: beside a live tally, a live list of voters would show who chose what.
func (item Item[S]) showsVoters() bool {
	return item.Spec.basics().Named || item.Status == redisstore.ItemClosed
}

// State is the part of a view that all kinds share. Times are Unix milliseconds on the server's clock.
type State struct {
	ID        string `json:"id"`
	Status    string `json:"status"    validate:"oneof=draft open closed"`
	Title     string `json:"title"`
	TimeLimit int    `json:"timeLimit"`
	Results   string `json:"results"   validate:"oneof=live after_close host"`
	Named     bool   `json:"named"`
	Revealed  bool   `json:"revealed"`
	OpenedAt  int64  `json:"openedAt,omitzero"`
	Deadline  int64  `json:"deadline,omitzero"`
	ClosedAt  int64  `json:"closedAt,omitzero"`
	Reason    string `json:"reason,omitzero" validate:"omitempty,oneof=timeout host ended"`
	// Voters counts the people who have answered.
	Voters int `json:"voters"`
}

// State gives the shared part of the item's view.
func (item Item[S]) State() State {
	basics := item.Spec.basics()
	if basics.Results == "" {
		basics.Results = resultsLive
	}
	return State{
		ID: item.ID, Status: item.Status, Title: string(basics.Title), TimeLimit: basics.TimeLimit,
		Results: basics.Results, Named: basics.Named, Revealed: item.Revealed,
		OpenedAt: item.OpenedAt, Deadline: item.Deadline, ClosedAt: item.ClosedAt, Reason: item.Reason, Voters: item.Voters,
	}
}
