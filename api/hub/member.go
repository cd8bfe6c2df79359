package hub

import (
	"net/http"

	"plenum/modules/command"
)

// maxSockets bounds what one token can make the hub write. A few tabs are normal.
const maxSockets = 50

var errTooManySockets = command.Refuse(http.StatusTooManyRequests, "too_many_sockets", "This token has 50 sockets open. Close some tabs.")

// Sink is a connection. The feed calls it from its own goroutines, so no method may block.
type Sink interface {
	// Welcome is called first, and once: with the membership and the snapshot in pieces, or with why not.
	Welcome(member *Member, err error, snapshot ...[]byte)
	// Send writes one event, given in pieces.
	Send(frame ...[]byte)
	// Dismiss ends the connection. If revoked is set, its token is no longer good.
	Dismiss(revoked bool)
}

// Member is a connection's place in a feed.
type Member struct {
	credential command.Credential
	role       command.Role
	sink       Sink
	feed       *feed
	// The feed's goroutine owns these.
	rev   int64 // Of its snapshot, which has all changes up to it.
	group int   // In the feed's roster.
	index int   // In that group, or -1.
}

// Join has a sink welcomed, unless it returns an error, and then sent a room's events.
func (h *Hub) Join(room string, caller command.Caller, sink Sink) error {
	f, err := h.enter(room, caller, false)
	if err != nil {
		return err
	}
	m := &Member{credential: caller.Credential, role: caller.Role & command.Everyone, sink: sink, feed: f, index: -1}
	if f.attendance.connections(caller.Credential) > maxSockets {
		h.leave(f, m.credential)
		return errTooManySockets
	}
	f.post(func(in *inbox) { in.joiners = append(in.joiners, m) })
	return nil
}

func (m *Member) turnAway(err error) {
	m.feed.hub.leave(m.feed, m.credential)
	m.sink.Welcome(nil, err)
}

// Leave ends a membership. Call it once.
func (m *Member) Leave() {
	m.feed.post(func(in *inbox) { in.leavers = append(in.leavers, m) })
	m.feed.hub.leave(m.feed, m.credential)
}

type members []*Member

func (list *members) participants() (ids []string) {
	for _, m := range *list {
		if m.role.Is(command.Participant) {
			ids = append(ids, m.credential.Key)
		}
	}
	return ids
}
