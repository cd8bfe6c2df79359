package sqlstore

import (
	"context"
	"errors"
)

// Record is the JSON of something that happened in a run, such as a closed poll.
type Record struct {
	Run     string `db:"run_id"`
	Kind    string `db:"kind"`
	ID      string `db:"id"`
	Version int64  `db:"version"`
	// Data is empty for something deleted, so that a slow save cannot bring it back.
	Data string `db:"data"`
}

// SaveRecord stores a record, unless a later version is stored or its run is gone.
func (s *Store) SaveRecord(ctx context.Context, r Record) error {
	var runs int
	if err := s.get(ctx, &runs, `SELECT COUNT(*) FROM runs WHERE id = ?`, r.Run); err != nil || runs == 0 {
		return err
	}
	err := s.exec(ctx, `INSERT INTO records (run_id, kind, id, version, data) VALUES (?, ?, ?, ?, ?)`, r.Run, r.Kind, r.ID, r.Version, r.Data)
	if !errors.Is(err, ErrDuplicate) {
		return err
	}
	return s.exec(ctx, `UPDATE records SET version = ?, data = ? WHERE run_id = ? AND kind = ? AND id = ? AND version < ?`,
		r.Version, r.Data, r.Run, r.Kind, r.ID, r.Version)
}

// RecordNames lists a run's records without their data, so that a large run can be read a record at a time.
func (s *Store) RecordNames(ctx context.Context, run string) (records []Record, err error) {
	err = s.list(ctx, &records, `SELECT run_id, kind, id FROM records WHERE run_id = ? ORDER BY kind, id`, run)
	return records, err
}

// RecordData reads one record's JSON.
func (s *Store) RecordData(ctx context.Context, run, kind, id string) (data []byte, err error) {
	err = s.get(ctx, &data, `SELECT data FROM records WHERE run_id = ? AND kind = ? AND id = ?`, run, kind, id)
	return data, err
}
