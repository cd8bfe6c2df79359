package activity

import (
	"context"
	"errors"
	"maps"
	"slices"
	"strconv"

	"plenum/redisstore"
)

// Record is what a run's report keeps of an item. Stored data keeps this form.
// While the item is open ClosedAt is 0 and, unless it is named, there are no Ballots.
type Record[S Spec] struct {
	Spec     S              `json:"spec"`
	OpenedAt int64          `json:"openedAt"`
	ClosedAt int64          `json:"closedAt"`
	Reason   string         `json:"reason"`
	Revealed bool           `json:"revealed,omitzero"`
	Solved   bool           `json:"solved,omitzero"`
	Follows  string         `json:"follows,omitzero"`
	Next     string         `json:"next,omitzero"`
	Voters   int            `json:"voters"`
	Counts   map[string]int `json:"counts,omitempty"`
	Hidden   []string       `json:"hidden,omitempty"`
	// Entries are the listed texts in order of arrival.
	Entries []RecordedEntry `json:"entries,omitempty"`
	// Ballots are in order of participant, and have a choice only if the item is named.
	Ballots []RecordedBallot `json:"ballots"`
}

// RecordedEntry is a text. Participant is there only if the item is named.
type RecordedEntry struct {
	Participant string `json:"participant,omitzero"`
	Text        string `json:"text"`
}

// RecordedBallot says that someone answered.
type RecordedBallot struct {
	Participant string `json:"participant"`
	// Name stands in if the run was lost before its list of people was saved.
	Name   string `json:"name,omitzero"`
	Choice string `json:"choice,omitzero"`
}

// Item gives the record the shape of a live item, so that one view serves both.
func (r Record[S]) Item(id string) Item[S] {
	item := redisstore.Item{
		ID: id, Status: redisstore.ItemClosed, Reason: r.Reason, OpenedAt: r.OpenedAt, ClosedAt: r.ClosedAt, Revealed: r.Revealed,
		Solved: r.Solved, Follows: r.Follows, Next: r.Next, Voters: r.Voters, Counts: r.Counts, Hidden: map[string]bool{},
	}
	if r.ClosedAt == 0 {
		item.Status = redisstore.ItemOpen
	}
	for _, key := range r.Hidden {
		item.Hidden[key] = true
	}
	return Item[S]{Item: item, Spec: r.Spec}
}

// HiddenKey is how Item.Hidden names the entry with this index.
func HiddenKey(index int) string { return strconv.Itoa(index) }

func (k *Kind[S, V, T, C]) record(ctx context.Context, id string) (any, error) {
	item, err := k.loaded(ctx, id)
	if errors.Is(err, redisstore.ErrMissing) || item.Status == redisstore.ItemDraft {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	record := Record[S]{
		Spec: item.Spec, OpenedAt: item.OpenedAt, ClosedAt: item.ClosedAt, Reason: item.Reason,
		Revealed: item.Revealed, Solved: item.Solved, Follows: item.Follows, Next: item.Next,
		Voters: item.Voters, Counts: item.Counts, Hidden: slices.Sorted(maps.Keys(item.Hidden)),
	}
	if item.Spec.Ballots().Listed {
		entries, err := k.live.Entries(ctx, item.Ref, 0, item.Voters)
		if err != nil {
			return nil, err
		}
		for _, entry := range entries {
			record.Entries = append(record.Entries, RecordedEntry{Participant: entry.Participant, Text: entry.Text})
		}
	}
	if !item.showsVoters() {
		return record, nil
	}
	ballots, err := k.live.AllBallots(ctx, item.Ref)
	if err != nil {
		return nil, err
	}
	names, err := k.live.Everyone(ctx, item.Room())
	for _, ballot := range ballots {
		record.Ballots = append(record.Ballots, RecordedBallot{Participant: ballot.Participant, Name: names[ballot.Participant], Choice: ballot.Choice})
	}
	return record, err
}
