package hub

import (
	"context"
	"fmt"
	"runtime"
	"slices"
	"sync"

	"plenum/modules/command"
)

// The events that the hub itself sends.
const (
	SnapshotEvent  = "room.snapshot"
	HeartbeatEvent = "heartbeat"
)

// Heartbeat shows that the connection is alive, and gives the server's clock.
type Heartbeat struct {
	// Now is in Unix milliseconds.
	Now int64 `json:"now"`
}

var frameEnd, frameYou = []byte("}"), []byte(`,"you":`)

func frameHead(event string, rev int64) []byte {
	return fmt.Appendf(nil, `{"type":%q,"rev":%d,"data":`, event, rev)
}

// broadcast reads each change once, encodes it once for each role, and sends it to all who lack it.
func (f *feed) broadcast(ctx context.Context, changes []change, rev int64) error {
	for _, c := range changes {
		audience := slices.DeleteFunc(f.members.shard(c.shard, c.shards), c.skips)
		viewers, inHall := audience, c.shards > 1
		if c.shard == 0 && inHall { // A stand-in finds out whether a hall's long polls have anything to see.
			viewers = append(viewers, &Member{role: command.Participant})
		} else if c.shard == 0 {
			f.polls.release(f.heard)
		}
		if len(viewers) == 0 {
			continue
		}
		view, err := project(ctx, c.Projection, command.Query{Room: f.lane.room, ID: c.id, Since: c.since, Hall: inHall}, viewers)
		if err != nil {
			return err
		}
		if c.shard == 0 && inHall && !view.Withheld {
			f.polls.release(f.heard)
		}
		if view.For == nil {
			continue
		}
		head := frameHead(c.Name, rev)
		each(audience, func(m *Member) {
			if you := view.own(m); you != nil {
				m.sink.Send(head, view.shared[m.role], frameYou, you, frameEnd)
			} else if !view.Private || m.role != command.Participant {
				m.sink.Send(head, view.shared[m.role], frameEnd)
			}
		})
	}
	return nil
}

func (f *feed) sendHeartbeat() {
	now, _ := command.Encode(Heartbeat{f.hub.rooms.Now()})
	each(f.members.all(), func(m *Member) { m.sink.Send(frameHead(HeartbeatEvent, max(m.rev, f.heard.Rev)), now, frameEnd) })
}

// each calls send for every member, on all cores if there are many: most of the cost is in the kernel.
func each(list members, send func(*Member)) {
	const worthSharing = 256
	var group sync.WaitGroup
	share := max(worthSharing, len(list)/runtime.GOMAXPROCS(0)+1)
	for ; len(list) > share; list = list[share:] {
		part := list[:share]
		group.Go(func() { sendAll(part, send) })
	}
	sendAll(list, send)
	group.Wait()
}

func sendAll(list members, send func(*Member)) {
	for _, m := range list {
		send(m)
	}
}
