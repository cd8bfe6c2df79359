package redisstore_test

import (
	"slices"
	"strconv"
	"testing"

	"github.com/google/go-cmp/cmp"

	. "plenum/redisstore"
)

// The batches outnumber those that the trail keeps, and a question's start puts everyone back midway.
func TestFloorGivesWhatChangedAfterAnyRevision(t *testing.T) {
	const id, batches = room + ".game", 80
	var players []string
	for i := range 70 {
		players = append(players, "p"+strconv.Itoa(i))
	}
	onBothEngines(t, players, func(t *testing.T, store *Store) {
		read := func(since int64) []Spot {
			_, spots, err := store.Floor(t.Context(), id, since)
			must(t, err)
			slices.SortFunc(spots, func(a, b Spot) int { return a.Slot - b.Slot })
			return spots
		}
		check := func() {
			all := read(0)
			if len(all) != len(players) {
				t.Fatalf("%d spots for %d players", len(all), len(players))
			}
			for since := int64(1); since < 2*batches; since++ {
				want := slices.DeleteFunc(slices.Clone(all), func(spot Spot) bool { return spot.Moved <= since })
				if got := read(since); !slices.Equal(got, want) {
					t.Fatalf("after revision %d: %s", since, cmp.Diff(want, got))
				}
			}
		}
		move := func(batch int) {
			must(t, store.Move(t.Context(), id, 0, true, []Move{
				{Participant: players[batch%len(players)], X: batch}, {Participant: players[0], Y: batch},
			}))
		}

		must(t, store.CreateGame(t.Context(), id, []byte("{}"), 1))
		for batch := range batches {
			move(batch)
		}
		check()
		must(t, store.MoveGame(t.Context(), Game{ID: id}, Transition{Phase: PhaseQuestion, Duration: MaxOpen}))
		move(1)
		check()
	})
}
