package redisstore

import (
	"context"
	"maps"
	"slices"
)

// rowsPerCall bounds the time for which one command or script holds Redis.
const rowsPerCall = 1000

// Newcomer asks for a seat. Participant is the hash of the seat's token.
type Newcomer struct {
	Participant string
	Name        string
	FoldedName  string // The form in which names clash.
	Address     string // A digest of the network address.
}

// Seat is a participant's place in a run.
type Seat struct {
	Taken bool
	Name  string
	// Refusal is why Join gave no seat: ErrFull or ErrBanned.
	Refusal Refusal
}

var (
	joinScript    = script("seat_join", "seat_shared")
	renameScript  = script("seat_rename", "seat_shared")
	leaveScript   = script("seat_leave", "seat_shared")
	addressScript = script("room_address")
)

// Join seats as many newcomers as fit. It refuses with ErrNoRoom or ErrNotLive.
func (s *Store) Join(ctx context.Context, room, node string, newcomers []Newcomer) ([]Seat, error) {
	call := step{
		script: joinScript, room: room, keys: []string{seatsKey(room), namesKey(room), addressesKey(room), restrictionsKey(room)},
		args: named{"room": room, "node": node, "sessionTTL": SessionTTL.Milliseconds()},
	}
	for _, n := range newcomers {
		call.keys = append(call.keys, seatSessionKey(room, n.Participant))
		call.rows = append(call.rows, n.Participant, n.Name, n.FoldedName, n.Address)
	}
	reply, err := s.run(ctx, call)
	if err != nil {
		return nil, err
	}
	seats := make([]Seat, len(newcomers))
	for i := range seats {
		seats[i] = Seat{Taken: reply[2*i] == "ok", Name: reply[2*i+1]}
		if !seats[i].Taken {
			seats[i].Refusal = Refusal(reply[2*i])
		}
	}
	return seats, nil
}

// Rename returns the name that was given, with a suffix after a clash. It refuses with ErrNoSeat
// or, unless a moderator asks, with ErrMuted or ErrNameFixed.
func (s *Store) Rename(ctx context.Context, room string, who Newcomer, byModerator bool) (string, error) {
	reply, err := s.run(ctx, step{
		script: renameScript, room: room,
		keys: []string{seatsKey(room), namesKey(room), seatSessionKey(room, who.Participant), restrictionsKey(room)},
		args: named{"participant": who.Participant, "name": who.Name, "folded": who.FoldedName, "byModerator": byModerator},
	})
	if err != nil {
		return "", err
	}
	return reply[0], nil
}

// Leave frees a seat and deletes its session. What the participant sent stays.
func (s *Store) Leave(ctx context.Context, room, participant string) error {
	return s.do(ctx, step{
		script: leaveScript, room: room, args: named{"participant": participant},
		keys: []string{seatsKey(room), departedKey(room), seatSessionKey(room, participant), namesKey(room)},
	})
}

// Seats looks up participants, in order.
func (s *Store) Seats(ctx context.Context, room string, participants []string) ([]Seat, error) {
	names, found, err := s.fields(ctx, seatsKey(room), participants)
	seats := make([]Seat, len(names))
	for i := range seats {
		seats[i] = Seat{Taken: found[i], Name: names[i]}
	}
	return seats, err
}

// Names gives the names of participants, in order, whether or not they have left.
func (s *Store) Names(ctx context.Context, room string, participants []string) ([]string, error) {
	names, seated, err := s.fields(ctx, seatsKey(room), participants)
	if err != nil || !slices.Contains(seated, false) {
		return names, err
	}
	former, _, err := s.fields(ctx, departedKey(room), participants)
	for i, name := range former {
		if !seated[i] {
			names[i] = name
		}
	}
	return names, err
}

// Seated maps every participant who has a seat to their name.
func (s *Store) Seated(ctx context.Context, room string) (map[string]string, error) {
	return redisOf(s).HGetAll(ctx, seatsKey(room)).Result()
}

// Everyone is Seated with those who have left.
func (s *Store) Everyone(ctx context.Context, room string) (map[string]string, error) {
	seated, err := s.Seated(ctx, room)
	if err != nil {
		return nil, err
	}
	everyone, err := redisOf(s).HGetAll(ctx, departedKey(room)).Result()
	if err == nil {
		maps.Copy(everyone, seated) // Someone who came back may have a new name.
	}
	return everyone, err
}

// RememberAddress notes that someone at an address knows the room's code.
func (s *Store) RememberAddress(ctx context.Context, room, address string) error {
	return s.do(ctx, step{script: addressScript, room: room, keys: []string{addressesKey(room)}, args: named{"address": address}})
}

// KnowsAddress reports whether someone has joined or hosted from an address.
func (s *Store) KnowsAddress(ctx context.Context, room, address string) (bool, error) {
	return redisOf(s).SIsMember(ctx, addressesKey(room), address).Result()
}

// fields is HMGET for any number of fields.
func (s *Store) fields(ctx context.Context, key string, names []string) (values []string, found []bool, err error) {
	if len(names) == 0 {
		return nil, nil, nil
	}
	reply, err := redisOf(s).HMGet(ctx, key, names...).Result()
	values, found = texts(reply)
	return values, found, err
}
