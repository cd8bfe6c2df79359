package hub

import (
	"testing"

	"pgregory.net/rapid"

	"plenum/test/property"
)

func TestEachMemberIsInExactlyOneShardWhoeverLeaves(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		var r roster
		everyone := make(members, rapid.IntRange(1, 3000).Draw(t, "size"))
		for i := range everyone {
			everyone[i] = new(Member)
			r.add(everyone[i])
		}
		shards := 1 << rapid.IntRange(0, 5).Draw(t, "splits")
		turns, left := map[*Member]int{}, map[*Member]bool{}
		for shard := range shards {
			for _, m := range r.shard(shard, shards) {
				turns[m]++
			}
			for _, m := range rapid.SliceOfN(rapid.SampledFrom(everyone), 0, 20).Draw(t, "leavers") {
				left[m] = true
				r.remove(m)
			}
		}
		for i, m := range everyone {
			if !left[m] && turns[m] != 1 {
				t.Fatalf("member %d had %d turns", i, turns[m])
			}
		}
		if staying := len(everyone) - len(left); r.size != staying || len(r.all()) != staying {
			t.Fatalf("%d counted and %d listed, want %d", r.size, len(r.all()), staying)
		}
	})
}
