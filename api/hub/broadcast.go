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
		view, err := f.read(ctx, c, audience)
		if err != nil {
			return err
		}
		if c.shard == 0 && !view.Withheld {
			f.tellLongPolls(c, view)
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

// read gives an empty view if there is nobody to show it to.
func (f *feed) read(ctx context.Context, c change, viewers members) (view, error) {
	if len(viewers) == 0 {
		if c.shard > 0 || f.lane.roles != command.Participant || f.pollers.count.Load() == 0 {
			return view{}, nil
		}
		viewers = members{{role: command.Participant}} // A stand-in finds out what the change is to the long polls.
	}
	return project(ctx, c.Projection, command.Query{Room: f.lane.room, ID: c.id, Since: c.since, Hall: c.shards > 1}, viewers)
}

// tellLongPolls hurries only for what has happened to everyone.
func (f *feed) tellLongPolls(c change, view view) {
	if c.pace == 0 && !view.Private {
		f.waiting.announce(f.heard)
	} else {
		f.waiting.offer(f.heard, int(f.pollers.count.Load()), min(c.pace, hallPace))
	}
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
