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

// CreateGrant stores a grant. maker is the grant whose holder made it, or empty for the owner.
func (s *Store) CreateGrant(ctx context.Context, grant Grant, maker string) error {
	return s.changeRoom(ctx, grant.Room, func(tx queries) error {
		err := tx.exec(ctx, `INSERT INTO grants (id, room_id, role, label, created_at) VALUES (?, ?, ?, ?, ?)`,
			grant.ID, grant.Room, grant.Role, grant.Label, grant.CreatedAt)
		if err != nil || maker == "" {
			return err
		}
		return tx.exec(ctx, `INSERT INTO grant_makers (grant_id, maker_id) VALUES (?, ?)`, grant.ID, maker)
	})
}

// Grants lists a room's grants, oldest first.
func (s *Store) Grants(ctx context.Context, room string) (grants []Grant, err error) {
	err = s.list(ctx, &grants, `SELECT * FROM grants WHERE room_id = ? ORDER BY created_at, id`, room)
	return grants, err
}

// DeleteGrant revokes a grant with those that its holder made, and lists them all.
func (s *Store) DeleteGrant(ctx context.Context, room, id string) (revoked []string, err error) {
	err = s.changeRoom(ctx, room, func(tx queries) error {
		err := tx.list(ctx, &revoked, `SELECT grant_id FROM grant_makers WHERE maker_id = ?`, id)
		revoked = append(revoked, id)
		for i := 0; err == nil && i < len(revoked); i++ {
			err = tx.exec(ctx, `DELETE FROM grants WHERE room_id = ? AND id = ?`, room, revoked[i])
		}
		return err
	})
	return revoked, err
}
