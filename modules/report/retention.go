package report

import (
	"context"
	"log/slog"
	"time"

	"plenum/sqlstore"
)

const tidyEvery = time.Minute

// Tidy runs until ctx ends. It deletes the runs that ended more than retention ago,
// unless that is 0, and wipes what deletions have left behind.
func (s *Service) Tidy(ctx context.Context, retention time.Duration) {
	ticker := time.NewTicker(tidyEvery)
	defer ticker.Stop()
	for {
		if err := s.tidy(ctx, retention); err != nil && ctx.Err() == nil {
			slog.Warn("cannot delete old results", "error", err)
		}
		select {
		case <-ticker.C:
		case <-ctx.Done():
			return
		}
	}
}

func (s *Service) tidy(ctx context.Context, retention time.Duration) error {
	s.recent.Purge()
	for retention > 0 {
		old, err := s.sql.RunsEndedBefore(ctx, s.live.Now()-retention.Milliseconds(), 100)
		if err != nil {
			return err
		}
		if len(old) == 0 {
			break
		}
		for _, run := range old {
			if err := s.erase(ctx, run); err != nil {
				return err
			}
		}
	}
	return s.sql.Scrub(ctx)
}

func (s *Service) erase(ctx context.Context, run sqlstore.Run) error {
	if err := s.rooms.Settle(ctx, run.Room); err != nil {
		return err
	}
	s.recent.Remove(run.ID)
	return s.sql.DeleteRun(ctx, run.ID)
}
