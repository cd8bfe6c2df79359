package hub

import (
	"context"
	"sync"

	"plenum/modules/command"
)

// view is a module's reading, with all that its viewers share encoded once.
type view struct {
	command.Reading
	shared map[command.Role][]byte
	alike  []byte
}

func project(ctx context.Context, projection command.Projection, query command.Query, viewers members) (v view, err error) {
	query.Participants = sync.OnceValue(viewers.participants)
	for _, m := range viewers {
		query.Roles |= m.role
	}
	if v.Reading, err = projection.Read(ctx, query); err != nil || v.For == nil {
		return v, err
	}
	v.shared = map[command.Role][]byte{}
	for _, m := range viewers {
		if v.shared[m.role] == nil {
			if v.shared[m.role], err = command.Encode(v.For(m.role)); err != nil {
				return v, err
			}
		}
		if v.alike == nil && v.isAlike(m) {
			v.alike = v.encodeOwn(m)
		}
	}
	return v, nil
}

func (v *view) isAlike(m *Member) bool {
	return v.Alike != nil && m.role == command.Participant && v.Alike(m.credential.Key)
}

// own gives a participant's own share, or nil.
func (v *view) own(m *Member) []byte {
	if v.isAlike(m) {
		return v.alike
	}
	return v.encodeOwn(m)
}

func (v *view) encodeOwn(m *Member) []byte {
	if v.You == nil || m.role != command.Participant {
		return nil
	}
	own := v.You(m.credential.Key)
	if own == nil {
		return nil
	}
	text, _ := command.Encode(own) // Only invalid text fails, and that is refused on its way in.
	return text
}
