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
	since         int64         // The revision before the first of the notices that it stands for.
	pace          time.Duration // Zero if it is sent at once.
	due           time.Time
	shard, shards int
}

func (c change) skips(m *Member) bool {
	return c.rev <= m.rev || !m.role.Is(c.To)
}

// pace says how often a kind of change is sent, and to how many shards in turn.
func (f *feed) pace(timing command.Timing) (every time.Duration, shards int) {
	people := f.attendance.people()
	every = smallestPace + time.Duration(people)*time.Millisecond
	switch {
	case timing == command.Rapid:
		return rapidPace, 1
	case f.lane.roles == command.Staff:
		return staffPace, 1
	case every < hallPace:
		return every, 1
	}
	shards = min(1<<bits.Len(uint(people/shardSize)), rosterGroups)
	if timing == command.Leisurely {
		return 5 * hallPace, shards
	}
	return hallPace, shards
}

// queue has a change sent when its turn comes, unless an earlier one that it replaces is waiting.
func (f *feed) queue(c change) {
	now := time.Now()
	c.pace, c.shards = f.pace(c.Timing)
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
		if c.due = now.Add(c.pace); c.shards > 1 {
			turn := c.pace * time.Duration(c.shard) / time.Duration(c.shards)
			c.due = c.due.Add(-((now.Sub(f.began) + turn) % c.pace))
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
