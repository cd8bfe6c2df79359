package sqlstore

import (
	"context"
	"errors"
	"slices"
	"strings"
)

// Run is one lecture, talk or game night.
type Run struct {
	ID        string `db:"id"`
	Room      string `db:"room_id"`
	StartedAt int64  `db:"started_at"`
	// EndedAt is 0 while it goes on.
	EndedAt int64 `db:"ended_at"`
	Totals
}

// Totals are a run's figures, kept so that a list of runs need not read their records.
type Totals struct {
	Joined    int `db:"joined"`
	Active    int `db:"active"`
	Asked     int `db:"asked"`
	Questions int `db:"questions"`
}

// Counted reports whether the totals have been stored.
func (t Totals) Counted() bool { return t.Joined >= 0 }

// Run finds a run by ID.
func (s *Store) Run(ctx context.Context, id string) (run Run, err error) {
	err = s.get(ctx, &run, `SELECT * FROM runs WHERE id = ?`, id)
	return run, err
}

// Runs lists a room's runs, newest first.
func (s *Store) Runs(ctx context.Context, room string, offset, limit int) (runs []Run, err error) {
	err = s.list(ctx, &runs, `SELECT * FROM runs WHERE room_id = ? ORDER BY started_at DESC, id LIMIT ? OFFSET ?`, room, limit, offset)
	return runs, err
}

// SaveTotals stores a finished run's figures.
func (s *Store) SaveTotals(ctx context.Context, run string, t Totals) error {
	return s.exec(ctx, `UPDATE runs SET joined = ?, active = ?, asked = ?, questions = ? WHERE id = ?`, t.Joined, t.Active, t.Asked, t.Questions, run)
}

// RunsEndedBefore lists some of the runs that ended before a time, oldest first.
func (s *Store) RunsEndedBefore(ctx context.Context, before int64, limit int) (runs []Run, err error) {
	err = s.list(ctx, &runs, `SELECT * FROM runs WHERE ended_at > 0 AND ended_at < ? ORDER BY ended_at LIMIT ?`, before, limit)
	return runs, err
}

// DeleteRun deletes a run with all that is kept of it.
func (s *Store) DeleteRun(ctx context.Context, id string) error {
	return s.exec(ctx, `DELETE FROM runs WHERE id = ?`, id)
}

// SavePeople notes who was in a run, unless that is known or the run is gone.
func (s *Store) SavePeople(ctx context.Context, run string, participants []string) error {
	const rowsPerInsert = 100
	err := s.inTx(ctx, func(tx queries) error {
		// The update locks the run's row, so that two nodes take turns.
		if err := tx.execOne(ctx, `UPDATE runs SET ended_at = ended_at WHERE id = ?`, run); err != nil {
			return err
		}
		// Counted, not deleted: on MySQL a DELETE of nothing locks a gap, and two runs' inserts then deadlock.
		var known int
		if err := tx.get(ctx, &known, `SELECT COUNT(*) FROM run_people WHERE run_id = ?`, run); err != nil || known > 0 {
			return err
		}
		for some := range slices.Chunk(participants, rowsPerInsert) {
			args := make([]any, 0, 2*len(some))
			for _, participant := range some {
				args = append(args, participant, run)
			}
			if err := tx.exec(ctx, `INSERT INTO run_people (participant, run_id) VALUES (?, ?)`+strings.Repeat(", (?, ?)", len(some)-1), args...); err != nil {
				return err
			}
		}
		return nil
	})
	if errors.Is(err, ErrNotFound) {
		return nil
	}
	return err
}

// RunOf finds the run that a participant was in.
func (s *Store) RunOf(ctx context.Context, participant string) (run string, err error) {
	err = s.get(ctx, &run, `SELECT run_id FROM run_people WHERE participant = ?`, participant)
	return run, err
}
