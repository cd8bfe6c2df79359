package redisstore

import (
	"context"
	"slices"
	"strings"
	"time"

	"plenum/events"
)

// A holder is a group of one node's connections to a room. It holds their
// presence on a lease, so that a dead node's people go offline by themselves.

// PresenceLease is how long a holder's people stay online without a report.
const PresenceLease = 15 * time.Second

// Attendance says that someone's first connection came or their last one went.
type Attendance struct {
	// ID is a participant, or with Host set an account's session.
	ID      string
	Host    bool
	Present bool
}

// hostMark tells sessions from participants in a holder's set.
const hostMark = "~"

var presenceScript = script("presence", "seat_shared")

// ReportPresence applies changes and renews the holder's lease, or with last
// gives it up. fresh says that Redis had no lease, and so knows none of the
// holder's earlier people. It refuses with ErrNotLive.
func (s *Store) ReportPresence(ctx context.Context, holder events.Ref, node string, changes []Attendance, last bool) (fresh bool, err error) {
	return s.reportPresence(ctx, holder, changes, named{"node": node, "last": last})
}

func (s *Store) reportPresence(ctx context.Context, holder events.Ref, changes []Attendance, args named) (fresh bool, err error) {
	room := holder.Room()
	args["room"], args["lease"], args["hostMark"] = room, leaseEntry(holder), hostMark
	args["leaseFor"], args["sessionTTL"] = PresenceLease.Milliseconds(), SessionTTL.Milliseconds()
	for {
		batch := changes[:min(len(changes), rowsPerCall/4)]
		changes = changes[len(batch):]
		args["more"] = len(changes) > 0
		call := step{
			script: presenceScript, room: room, args: args,
			keys: []string{heldKey(holder), onlineKey(room), hostsKey(room), seatsKey(room)},
		}
		for _, change := range batch {
			member := change.ID
			if change.Host {
				member = hostMark + member
			}
			call.keys = append(call.keys, seatSessionKey(room, member))
			call.rows = append(call.rows, member, change.Present)
		}
		reply, err := s.run(ctx, call)
		if err != nil {
			return fresh, err
		}
		fresh = fresh || reply[0] == "fresh"
		if len(changes) == 0 {
			return fresh, nil
		}
	}
}

// ReapPresence takes a holder's people offline and returns them. It refuses
// with ErrNotDue unless the lease has run out.
func (s *Store) ReapPresence(ctx context.Context, holder events.Ref) ([]Attendance, error) {
	members, err := redisOf(s).SMembers(ctx, heldKey(holder)).Result()
	if err != nil {
		return nil, err
	}
	gone := make([]Attendance, len(members))
	for i, member := range members {
		gone[i].ID, gone[i].Host = strings.CutPrefix(member, hostMark)
	}
	_, err = s.reportPresence(ctx, holder, gone, named{"reap": true, "last": true})
	return gone, err
}

// Online lists the participants who are connected, in order of ID.
func (s *Store) Online(ctx context.Context, room string) ([]string, error) {
	online, err := redisOf(s).HKeys(ctx, onlineKey(room)).Result()
	slices.Sort(online)
	return online, err
}
