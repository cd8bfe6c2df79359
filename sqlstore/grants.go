package sqlstore

import "context"

// Grant is a revocable link that gives a role in one room. ID is the hash of its token.
type Grant struct {
	ID        string `db:"id"`
	Room      string `db:"room_id"`
	Role      string `db:"role"`
	Label     string `db:"label"`
	CreatedAt int64  `db:"created_at"`
}

// CreateGrant stores a grant.
func (s *Store) CreateGrant(ctx context.Context, grant Grant) error {
	return s.changeRoom(ctx, grant.Room, func(tx queries) error {
		return tx.exec(ctx, `INSERT INTO grants (id, room_id, role, label, created_at) VALUES (?, ?, ?, ?, ?)`,
			grant.ID, grant.Room, grant.Role, grant.Label, grant.CreatedAt)
	})
}

// Grants lists a room's grants, oldest first.
func (s *Store) Grants(ctx context.Context, room string) (grants []Grant, err error) {
	err = s.list(ctx, &grants, `SELECT * FROM grants WHERE room_id = ? ORDER BY created_at, id`, room)
	return grants, err
}

// DeleteGrant revokes a grant.
func (s *Store) DeleteGrant(ctx context.Context, room, id string) error {
	return s.changeRoom(ctx, room, func(tx queries) error {
		return tx.exec(ctx, `DELETE FROM grants WHERE room_id = ? AND id = ?`, room, id)
	})
}
