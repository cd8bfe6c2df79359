package sqlstore

import "context"

// MarkRehearsal lists a room for deletion.
func (s *Store) MarkRehearsal(ctx context.Context, room string) error {
	return s.exec(ctx, `INSERT INTO rehearsals (room_id) VALUES (?)`, room)
}

// CountRehearsals counts an account's live rehearsals.
func (s *Store) CountRehearsals(ctx context.Context, owner string) (count int, err error) {
	err = s.get(ctx, &count, `SELECT COUNT(*) FROM rehearsals JOIN rooms ON id = room_id WHERE owner_id = ? AND status = ?`, owner, RoomLive)
	return count, err
}

// SpentRehearsals lists the rehearsals that have ended, or were made before a time.
func (s *Store) SpentRehearsals(ctx context.Context, before int64) (rooms []string, err error) {
	err = s.list(ctx, &rooms, `SELECT id FROM rehearsals JOIN rooms ON id = room_id WHERE created_at < ? OR status <> ? AND run_id <> ''`, before, RoomLive)
	return rooms, err
}
