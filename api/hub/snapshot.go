package hub

import (
	"context"
	"fmt"

	"plenum/events"
	"plenum/modules/command"
)

// Snapshot is all that a caller may know of a room, as JSON: the fields of
// SnapshotHead, a key for each module's part, and "you".
type Snapshot []byte

// MarshalJSON implements json.Marshaler.
func (s Snapshot) MarshalJSON() ([]byte, error) { return s, nil }

// SnapshotHead is what every snapshot starts with.
type SnapshotHead struct {
	// Rev is the revision. Later events have the same or a higher one, until the next snapshot.
	Rev int64 `json:"rev"`
	// Cursor is what to send as "after" to wait for the next change.
	Cursor string `json:"cursor"`
	// Now is the server's clock in Unix milliseconds.
	Now int64 `json:"now"`
}

// snapshot is one read of a room, for any number of viewers.
type snapshot struct {
	cursor   events.Cursor
	shared   map[command.Role][]byte // An object that personal closes.
	parts    []command.Projection
	readings []command.Reading
}

func (h *Hub) readSnapshot(ctx context.Context, room string, viewers members) (s snapshot, err error) {
	// The cursor is read first, so the parts are at least as new as it says.
	if s.cursor, err = h.rooms.Cursor(ctx, room); err != nil {
		return s, err
	}
	participants := viewers.participants()
	query := command.Query{Room: room, Participants: func() []string { return participants }}
	s.parts, s.readings = h.parts, make([]command.Reading, len(h.parts))
	for i, part := range h.parts {
		if s.readings[i], err = part.Read(ctx, query); err != nil {
			return s, err
		}
	}
	head := SnapshotHead{Rev: s.cursor.Rev, Cursor: formatCursor(s.cursor), Now: h.rooms.Now()}
	s.shared, err = encodeForRoles(viewers, func(role command.Role) ([]byte, error) { return s.encodeShared(head, role) })
	return s, err
}

func (s snapshot) encodeShared(head SnapshotHead, role command.Role) ([]byte, error) {
	text, err := command.Encode(head)
	if err != nil {
		return nil, err
	}
	text = text[:len(text)-1]
	for i, reading := range s.readings {
		part, err := command.Encode(reading.For(role))
		if err != nil {
			return nil, err
		}
		text = appendField(text, s.parts[i].Name, part)
	}
	return fmt.Appendf(text, `,"you":{"role":%q`, role), nil
}

func (s snapshot) personal(m *Member) []byte {
	var text []byte
	for i, reading := range s.readings {
		if you := encodeYou(reading, m); you != nil {
			text = appendField(text, s.parts[i].Name, you)
		}
	}
	return append(text, "}}"...)
}

func appendField(object []byte, name string, value []byte) []byte {
	return append(append(append(append(object, `,"`...), name...), `":`...), value...)
}

// snapshotAll answers all who are waiting for a room's state over HTTP.
func (h *Hub) snapshotAll(ctx context.Context, room string, jobs []command.Job[command.Caller, []byte]) error {
	viewers := make(members, len(jobs))
	for i, job := range jobs {
		viewers[i] = &Member{credential: job.In.Credential, role: job.In.Role & command.Everyone}
	}
	s, err := h.readSnapshot(ctx, room, viewers)
	if err != nil {
		return err
	}
	for i, m := range viewers {
		shared := s.shared[m.role]
		jobs[i].Out = append(shared[:len(shared):len(shared)], s.personal(m)...)
	}
	return nil
}
