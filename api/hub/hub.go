// Package hub brings each room's changes to the connections of this node.
package hub

import (
	"context"
	"net/http"
	"sync"

	"plenum/events"
	"plenum/internal/metrics"
	"plenum/modules/command"
	"plenum/modules/room"
	"plenum/modules/session"
)

// ErrNodeFull turns a newcomer away, so that those who are in keep being served.
var ErrNodeFull = command.Refuse(http.StatusServiceUnavailable, "node_full", "This server has as many connections as it can take. Try again shortly.")

// A lane is the part of a room that one feed serves. Staff have their own, so
// that writing to 10,000 phones never holds up the projector.
type lane struct {
	room  string
	roles command.Role
}

func lanesOf(room string) [2]lane {
	return [2]lane{{room, command.Staff}, {room, command.Participant}}
}

// Hub runs a feed for each lane that has connections.
type Hub struct {
	rooms      *room.Service
	sessions   *session.Service
	broadcasts map[string]*command.Broadcast
	parts      []command.Projection
	snapshots  *command.Batcher[command.Caller, []byte]

	mu      sync.Mutex
	feeds   map[lane]*feed
	running sync.WaitGroup
	closed  bool
	users   int
	limit   int
}

// New makes a hub for the modules' broadcasts and snapshot parts.
func New(rooms *room.Service, sessions *session.Service, modules []command.Module) *Hub {
	h := &Hub{rooms: rooms, sessions: sessions, broadcasts: map[string]*command.Broadcast{}, feeds: map[lane]*feed{}}
	for _, module := range modules {
		h.parts = append(h.parts, module.Parts...)
		for _, broadcast := range module.Broadcasts {
			h.broadcasts[broadcast.Name] = &broadcast
		}
	}
	h.snapshots = command.NewBatcher(h.snapshotAll)
	return h
}

// Module lists the hub's own command and the events that it hears.
func (h *Hub) Module() command.Module {
	return command.Module{
		Commands: []command.Command{
			command.New("room.state", "GET /rooms/:id/state", command.Everyone, h.state,
				"Read your snapshot of a room. With after, wait up to 25 seconds for a change: this is long polling."),
		},
		Hears: []events.Subscription{
			events.RoomNotice.Hear(h.hearNotice),
			events.AccessChanged.Hear(h.hearAccess),
		},
	}
}

func (h *Hub) hearNotice(notice events.Notice) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, lane := range lanesOf(notice.Room) {
		if f := h.feeds[lane]; f != nil {
			f.post(func(in *inbox) { in.addNotice(notice) })
		}
	}
}

func (h *Hub) hearAccess(access events.Access) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for lane, f := range h.feeds {
		// Only accounts are not bound to a room, and they are staff.
		if lane.room == access.Room || access.Room == "" && lane.roles == command.Staff {
			f.post(func(in *inbox) { in.addSuspect(access.Key) })
		}
	}
}

// Limit sets how many connections the node takes. Beyond that only staff get in.
func (h *Hub) Limit(connections int) { h.limit = connections }

// enter counts a caller as present in a lane, and starts its feed if need be.
func (h *Hub) enter(roomID string, caller command.Caller, longPoll bool) (*feed, error) {
	lane := lane{roomID, command.Participant}
	if caller.Role.Is(command.Staff) {
		lane.roles = command.Staff
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.closed {
		return nil, command.ErrUnavailable
	}
	f := h.feeds[lane]
	isNewcomer := !longPoll || f == nil || f.attendance.connections(caller.Credential) == 0
	if h.limit > 0 && h.users >= h.limit && lane.roles == command.Participant && isNewcomer {
		return nil, ErrNodeFull
	}
	if f == nil {
		ctx, stop := context.WithCancel(context.Background())
		f = newFeed(h, lane, stop)
		h.feeds[lane] = f
		h.running.Go(func() { f.run(ctx) })
		h.running.Go(func() { f.attendance.run(ctx) })
	}
	f.users++
	h.users++
	metrics.Connections.Inc()
	f.attendance.count(caller.Credential, +1)
	return f, nil
}

func (h *Hub) leave(f *feed, who command.Credential) {
	h.mu.Lock()
	defer h.mu.Unlock()
	f.attendance.count(who, -1)
	h.users--
	metrics.Connections.Dec()
	if f.users--; f.users == 0 {
		delete(h.feeds, f.lane)
		f.stop()
	}
}

// Close stops the feeds, wakes the long polls and reports everyone as gone.
func (h *Hub) Close() {
	h.mu.Lock()
	h.closed = true
	for _, f := range h.feeds {
		f.stop()
	}
	h.mu.Unlock()
	h.running.Wait()
}
