package redisstore

import (
	"context"
	"strings"
)

// Restriction is something that a moderator puts on a participant for the rest of a run.
type Restriction string

// The restrictions. A moderator's rename adds a third, which only scripts read.
const (
	Muted  Restriction = "muted"
	Banned Restriction = "banned"
)

// What scripts say to someone who is restricted.
const (
	ErrMuted     Refusal = "muted"
	ErrBanned    Refusal = "banned"
	ErrNameFixed Refusal = "name_fixed"
)

var (
	restrictScript = script("seat_restrict")
	restampScript  = script("seat_restamp")
	controlScript  = script("room_control")
)

// Restrictions are all those of a room.
type Restrictions map[string]struct{}

// Has reports whether a participant is restricted in this way.
func (r Restrictions) Has(what Restriction, participant string) bool {
	_, found := r[string(what)+":"+participant]
	return found
}

// All lists the participants who are restricted in this way.
func (r Restrictions) All(what Restriction) (participants []string) {
	for member := range r {
		if participant, found := strings.CutPrefix(member, string(what)+":"); found {
			participants = append(participants, participant)
		}
	}
	return participants
}

// Restrictions reads a room's restrictions.
func (s *Store) Restrictions(ctx context.Context, room string) (Restrictions, error) {
	return redisOf(s).SMembersMap(ctx, restrictionsKey(room)).Result()
}

// Restrict puts on or lifts a restriction. It refuses with ErrNoSeat if the participant was never in the run.
func (s *Store) Restrict(ctx context.Context, room, participant string, what Restriction, on bool) error {
	return s.do(ctx, step{
		script: restrictScript, room: room, keys: []string{seatsKey(room), departedKey(room), restrictionsKey(room)},
		args: named{"participant": participant, "what": what, "on": on},
	})
}

// Restamp has screens read a participant's name again, wherever it is shown. It refuses with ErrNotLive.
func (s *Store) Restamp(ctx context.Context, room, participant string) error {
	return s.do(ctx, step{
		script: restampScript, room: room, keys: []string{chatKey(room), handsKey(room), qaRenamedKey(room)}, args: named{"participant": participant},
	})
}

// Control sets those of Room's blank, paused and slowSeconds that changes has as JSON. It refuses with ErrNotLive.
func (s *Store) Control(ctx context.Context, room string, changes any) error {
	return s.do(ctx, step{script: controlScript, room: room, args: named{"changes": changes}})
}
