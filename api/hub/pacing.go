package hub

import (
	"math/bits"
	"slices"
	"time"

	"plenum/modules/command"
)

// The paces leave time for the read and the writes within the promise: staff
// at most 100 ms behind, phones at most a second and less in a small room.
const (
	rapidPace    = 25 * time.Millisecond
	staffPace    = 50 * time.Millisecond
	smallestPace = 200 * time.Millisecond // And a millisecond more for each person,
	hallPace     = 900 * time.Millisecond // up to this.
	// A hall's shards take turns, so that its tally is a trickle of writes and acknowledgements never queue behind it.
	shardSize = 320
)

// change is a notice that a lane, or one shard of it, has yet to be told of.
type change struct {
	*command.Broadcast
	id            string
	rev           int64
	since         int64     // The revision before the first of the notices that it stands for.
	due           time.Time // If it is paced.
	shard, shards int
}

func (c change) skips(m *Member) bool {
	return c.rev <= m.rev || !m.role.Is(c.To)
}

func (f *feed) pace(timing command.Timing) time.Duration {
	switch {
	case timing == command.Rapid:
		return rapidPace
	case f.lane.roles == command.Staff:
		return staffPace
	}
	return min(smallestPace+time.Duration(f.attendance.people())*time.Millisecond, hallPace)
}

// queue has a change sent when its turn comes, unless an earlier one that it replaces is waiting.
func (f *feed) queue(c change) {
	now, pace := time.Now(), f.pace(c.Timing)
	if pace == hallPace {
		c.shards = min(1<<bits.Len(uint(f.attendance.people()/shardSize)), rosterGroups)
		if c.Timing == command.Leisurely {
			pace *= 5
		}
	}
	var waiting [rosterGroups]bool
	for i := range f.paced {
		if earlier := &f.paced[i]; earlier.Broadcast == c.Broadcast && earlier.id == c.id && earlier.shards == c.shards {
			earlier.rev, waiting[earlier.shard] = c.rev, true
		}
	}
	for c.shard = range c.shards {
		if waiting[c.shard] {
			continue
		}
		if c.due = now.Add(pace); c.shards > 1 {
			turn := pace * time.Duration(c.shard) / time.Duration(c.shards)
			c.due = c.due.Add(-((now.Sub(f.began) + turn) % pace))
		}
		f.paced = append(f.paced, c)
	}
}

func (f *feed) takeDue() (due []change) {
	now := time.Now()
	f.paced = slices.DeleteFunc(f.paced, func(c change) bool {
		taken := !now.Before(c.due)
		if taken {
			due = append(due, c)
		}
		return taken
	})
	return due
}
