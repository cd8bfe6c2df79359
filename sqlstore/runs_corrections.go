package sqlstore

import (
	"context"
	"errors"
)

// Correction is the JSON of a change to one question of a finished quiz.
type Correction struct {
	Run      string `db:"run_id"`
	Quiz     string `db:"quiz_id"`
	Question int    `db:"question"`
	Data     string `db:"data"`
}

// SaveCorrection replaces a question's correction.
func (s *Store) SaveCorrection(ctx context.Context, c Correction) error {
	err := s.exec(ctx, `INSERT INTO corrections (run_id, quiz_id, question, data) VALUES (?, ?, ?, ?)`, c.Run, c.Quiz, c.Question, c.Data)
	if !errors.Is(err, ErrDuplicate) {
		return err
	}
	return s.exec(ctx, `UPDATE corrections SET data = ? WHERE run_id = ? AND quiz_id = ? AND question = ?`, c.Data, c.Run, c.Quiz, c.Question)
}

// DeleteCorrection puts a question back as it was played.
func (s *Store) DeleteCorrection(ctx context.Context, run, quiz string, question int) error {
	return s.exec(ctx, `DELETE FROM corrections WHERE run_id = ? AND quiz_id = ? AND question = ?`, run, quiz, question)
}

// Corrections lists a run's corrections.
func (s *Store) Corrections(ctx context.Context, run string) (corrections []Correction, err error) {
	err = s.list(ctx, &corrections, `SELECT * FROM corrections WHERE run_id = ? ORDER BY quiz_id, question`, run)
	return corrections, err
}
