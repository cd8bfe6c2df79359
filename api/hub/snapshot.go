package hub

import (
	"context"
	"fmt"
	"slices"

	"plenum/events"
	"plenum/modules/command"
)

// Snapshot is all that a caller may know of a room, as JSON: the fields of
// SnapshotHead, a key for each module's part, and "you".
type Snapshot []byte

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
	cursor events.Cursor
	shared map[command.Role][]byte // An object that personal closes.
	parts  []command.Projection
	views  []view
}

func (h *Hub) readSnapshot(ctx context.Context, room string, viewers members) (s snapshot, err error) {
	// The cursor is read first, so the parts are at least as new as it says.
	if s.cursor, err = h.rooms.Cursor(ctx, room); err != nil {
		return s, err
	}
	s.parts, s.views = h.parts, make([]view, len(h.parts))
	for i, part := range h.parts {
		if s.views[i], err = project(ctx, part, command.Query{Room: room}, viewers); err != nil {
			return s, err
		}
	}
	head, err := command.Encode(SnapshotHead{Rev: s.cursor.Rev, Cursor: formatCursor(s.cursor), Now: h.rooms.Now()})
	s.shared = map[command.Role][]byte{}
	for _, m := range viewers {
		if err == nil && s.shared[m.role] == nil {
			s.shared[m.role] = s.join(head, m.role)
		}
	}
	return s, err
}

// join leaves out the parts that have nothing to show.
func (s snapshot) join(head []byte, role command.Role) []byte {
	text := slices.Clone(head[:len(head)-1])
	for i, view := range s.views {
		if part := view.shared[role]; part != nil && string(part) != "null" {
			text = appendField(text, s.parts[i].Name, part)
		}
	}
	return fmt.Appendf(text, `,"you":{"role":%q`, role)
}

func (s snapshot) personal(m *Member) []byte {
	var text []byte
	for i := range s.views {
		if you := s.views[i].own(m); you != nil {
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
		jobs[i].Out = slices.Concat(s.shared[m.role], s.personal(m))
	}
	return nil
}
