package redisstore_test

import (
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"plenum/events"
	"plenum/modules/command"
	. "plenum/redisstore"
	"plenum/test/harness"
	"plenum/test/property"
)

const room = "hall"

func must(t interface{ Fatal(...any) }, err error) {
	if err != nil {
		t.Fatal(err)
	}
}

// onBothEngines gives a store with a live room in which these people are seated.
func onBothEngines(t *testing.T, seated []string, test func(*testing.T, *Store)) {
	for engine, open := range map[string]func(*testing.T) (*Store, error){
		"embedded": func(t *testing.T) (*Store, error) {
			return OpenEmbedded(t.Context(), filepath.Join(t.TempDir(), "journal.db"), events.NewBus())
		},
		"redis": func(t *testing.T) (*Store, error) {
			return Connect(t.Context(), harness.StartRedis(t).URL, events.NewBus())
		},
	} {
		t.Run(engine, func(t *testing.T) {
			store, err := open(t)
			must(t, err)
			defer store.Close()
			must(t, store.LoadRoom(t.Context(), Room{ID: room, Run: "run"}, RoomConfig{Capacity: len(seated), IdleFor: time.Hour}, nil))
			for some := range slices.Chunk(seated, 500) {
				var newcomers []Newcomer
				for _, participant := range some {
					newcomers = append(newcomers, Newcomer{Participant: participant})
				}
				_, err = store.Join(t.Context(), room, "node", newcomers)
				must(t, err)
			}
			test(t, store)
		})
	}
}

func openItem(t *testing.T, store *Store, named bool) (events.Ref, error) {
	draft := Draft{Kind: "poll", ID: command.NewItemID(room), Spec: fmt.Appendf(nil, `{"named":%v}`, named)}
	return draft.Ref(), errors.Join(store.AddDrafts(t.Context(), room, []Draft{draft}, 1_000_000), store.OpenItem(t.Context(), draft.Ref()))
}

// ballotBox is the rules of an open item, as plainly as they can be put.
type ballotBox struct {
	BallotRules
	last    map[string]Ballot
	arrived []string
}

func (box *ballotBox) submit(ballot Ballot) error {
	last, voted := box.last[ballot.Participant]
	same := last.Choice == ballot.Choice
	switch overtaken := ballot.Seq <= last.Seq; {
	case ballot.Participant == "unseated":
		return ErrNoSeat
	case !voted:
		box.arrived = append(box.arrived, ballot.Choice)
	case same && (!box.Changeable || overtaken):
		return nil
	case !box.Changeable || ballot.Seq == 0:
		return ErrAlreadyVoted
	case overtaken:
		return ErrStale
	}
	box.last[ballot.Participant] = ballot
	return nil
}

func (box *ballotBox) counts() map[string]int {
	counts := map[string]int{}
	for _, ballot := range box.last {
		for option := range strings.SplitSeq(ballot.Choice, "\n") {
			counts[option]++
		}
	}
	return counts
}

func TestBallotsAreCountedAsASimpleModelCountsThem(t *testing.T) {
	batches := rapid.SliceOfN(rapid.Custom(func(t *rapid.T) Ballot {
		return Ballot{
			Participant: rapid.SampledFrom([]string{"ada", "ben", "cy", "unseated"}).Draw(t, "who"),
			Seq:         rapid.SampledFrom([]int64{0, 1, 2, 3, 999_999_999_999, 1_000_000_000_000}).Draw(t, "seq"),
			Choice:      rapid.SampledFrom([]string{"0", "1", "0\n1", "1\n19", "a\tb"}).Draw(t, "choice"),
		}
	}), 1, 12)
	onBothEngines(t, []string{"ada", "ben", "cy"}, func(outer *testing.T, store *Store) {
		ctx := outer.Context()
		property.Check(outer, func(t *rapid.T) {
			box := ballotBox{last: map[string]Ballot{}}
			box.Listed, box.Named = rapid.Bool().Draw(t, "listed"), rapid.Bool().Draw(t, "named")
			box.Changeable = !box.Listed && rapid.Bool().Draw(t, "changeable")
			item, err := openItem(outer, store, box.Named)
			must(t, err)
			compare := func(linked bool) {
				items, err := store.Items(ctx, item)
				must(t, err)
				if got := items[0]; got.Voters != len(box.last) || !box.Listed && !maps.Equal(got.Counts, box.counts()) {
					t.Fatalf("stored %+v, want %v", got, box.last)
				}
				entries, err := store.Entries(ctx, item, 0, len(box.last))
				must(t, err)
				if box.Listed && !slices.EqualFunc(entries, box.arrived, func(e Entry, text string) bool { return e.Text == text && (e.Participant != "") == box.Named }) {
					t.Fatalf("listed %+v, want %q", entries, box.arrived)
				}
				ballots, err := store.AllBallots(ctx, item)
				must(t, err)
				if !slices.EqualFunc(ballots, slices.Sorted(maps.Keys(box.last)), func(got Ballot, who string) bool {
					want := box.last[who]
					if want.At = got.At; !linked {
						want.At, want.Choice = 0, ""
					}
					return got == want
				}) {
					t.Fatalf("kept %+v, want %+v (with choices: %v)", ballots, box.last, linked)
				}
			}

			for _, batch := range rapid.SliceOfN(batches, 0, 3).Draw(t, "batches") {
				outcomes, err := store.Submit(ctx, item, box.BallotRules, batch)
				must(t, err)
				for i, ballot := range batch {
					if want := box.submit(ballot); !errors.Is(outcomes[i], want) {
						t.Fatalf("%+v got %v, want %v", ballot, outcomes[i], want)
					}
				}
			}
			compare(true)
			must(t, store.CloseItem(ctx, item, ClosedByHost))
			if outcomes, err := store.Submit(ctx, item, box.BallotRules, batches.Draw(t, "late")); err != nil || slices.Contains(outcomes, nil) {
				t.Fatalf("after the close: %v, %v", outcomes, err)
			}
			compare(box.Named)
		})
	})
}

func TestACloseFoldsMoreValuesThanLuaCanUnpack(t *testing.T) {
	people := make([]string, 2100) // Four values each, and the limit is 8,000 at most.
	ballots := make([]Ballot, len(people))
	for i := range people {
		people[i] = fmt.Sprint("p", i)
		ballots[i] = Ballot{Participant: people[i], Choice: fmt.Sprint(i)}
	}
	onBothEngines(t, people, func(t *testing.T, store *Store) {
		item, err := openItem(t, store, false)
		must(t, err)
		for batch := range slices.Chunk(ballots, 500) {
			_, err := store.Submit(t.Context(), item, BallotRules{Listed: true}, batch)
			must(t, err)
		}
		must(t, store.CloseItem(t.Context(), item, ClosedByHost))
		entries, err := store.Entries(t.Context(), item, 0, len(people))
		if !slices.EqualFunc(entries, ballots, func(e Entry, b Ballot) bool { return e.Text == b.Choice }) {
			t.Fatalf("%d entries, %v", len(entries), err)
		}
	})
}

func TestAnEarlyWakeUpEndsNothing(t *testing.T) {
	onBothEngines(t, nil, func(t *testing.T, store *Store) {
		item, err := openItem(t, store, false)
		must(t, err)
		for _, err := range []error{store.CloseItem(t.Context(), item, ClosedByTimeout), store.BeginEnding(t.Context(), room, true)} {
			if !errors.Is(err, ErrNotDue) {
				t.Errorf("got %v", err)
			}
		}
	})
}
