package sqlstore

import "context"

// Share is a read-only link to a run's results. ID is the hash of its token.
type Share struct {
	ID  string `db:"id"`
	Run string `db:"run_id"`
	// Withheld also shows the results that the audience was not shown.
	Withheld  bool  `db:"withheld"`
	CreatedAt int64 `db:"created_at"`
}

// CreateShare stores a link.
func (s *Store) CreateShare(ctx context.Context, share Share) error {
	return s.exec(ctx, `INSERT INTO run_shares (id, run_id, withheld, created_at) VALUES (?, ?, ?, ?)`, share.ID, share.Run, share.Withheld, share.CreatedAt)
}

// Share finds a link by the hash of its token.
func (s *Store) Share(ctx context.Context, id string) (share Share, err error) {
	err = s.get(ctx, &share, `SELECT * FROM run_shares WHERE id = ?`, id)
	return share, err
}

// Shares lists a run's links, oldest first.
func (s *Store) Shares(ctx context.Context, run string) (shares []Share, err error) {
	err = s.list(ctx, &shares, `SELECT * FROM run_shares WHERE run_id = ? ORDER BY created_at, id`, run)
	return shares, err
}

// DeleteShare revokes a link.
func (s *Store) DeleteShare(ctx context.Context, run, id string) error {
	return s.exec(ctx, `DELETE FROM run_shares WHERE run_id = ? AND id = ?`, run, id)
}
