package report

import (
	"context"
	"encoding/json/v2"
	"errors"
	"slices"
	"time"

	"plenum/events"
	"plenum/modules/command"
	"plenum/modules/quiz"
	"plenum/redisstore"
	"plenum/sqlstore"
)

const (
	cachedReports = 4
	buildTimeout  = 25 * time.Second
	// A live hall's report is reused for a moment, since building it reads from the Redis that serves the hall.
	hallFrom     = 1000
	hallFreshFor = 5 * time.Second
)

var errNotFound = command.NotFound("report")

// built is a report with what it was built from.
type built struct {
	report      *Report
	corrections []sqlstore.Correction
	// final says that the run has left Redis, so that only corrections can change it.
	final bool
	at    time.Time
}

func (b built) standsFor(run sqlstore.Run, corrections []sqlstore.Correction) bool {
	return b.report.EndedAt == run.EndedAt && slices.Equal(b.corrections, corrections) &&
		(b.final || b.report.Joined >= hallFrom && time.Since(b.at) < hallFreshFor)
}

// load gives a run's report. All who ask at once share one reading.
func (s *Service) load(ctx context.Context, run string) (*Report, error) {
	return s.loads.Do(ctx, run, command.Empty{})
}

func (s *Service) loadForAll(ctx context.Context, id string, jobs []command.Job[command.Empty, *Report]) error {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), buildTimeout)
	defer cancel()
	run, err := s.run(ctx, id)
	if err != nil {
		return err
	}
	corrections, err := s.sql.Corrections(ctx, id)
	if err != nil {
		return err
	}
	latest, cached := s.recent.Get(id)
	if !cached || !latest.standsFor(run, corrections) {
		if latest, err = s.buildInTurn(ctx, run, corrections); err != nil {
			return err
		}
		s.recent.Add(id, latest)
	}
	for i := range jobs {
		jobs[i].Out = latest.report
	}
	if r := latest.report; latest.final && !run.Counted() {
		return s.sql.SaveTotals(ctx, id, sqlstore.Totals{Joined: r.Joined, Active: r.Active, Asked: r.Asked, Questions: r.Questions})
	}
	return nil
}

func (s *Service) run(ctx context.Context, id string) (sqlstore.Run, error) {
	run, err := s.sql.Run(ctx, id)
	if errors.Is(err, sqlstore.ErrNotFound) {
		return run, errNotFound
	}
	return run, err
}

func (s *Service) buildInTurn(ctx context.Context, run sqlstore.Run, corrections []sqlstore.Correction) (built, error) {
	if err := s.builders.Acquire(ctx, 1); err != nil {
		return built{}, err
	}
	defer s.builders.Release(1)
	for {
		live, err := s.isInRedis(ctx, run)
		if err != nil {
			return built{}, err
		}
		report, buildErr := s.build(ctx, run, corrections, live)
		// If the run left Redis during the reading, SQL now has what was missed.
		if stillLive, err := s.isInRedis(ctx, run); err != nil {
			return built{}, err
		} else if stillLive == live {
			return built{report, corrections, !live && run.EndedAt != 0, time.Now()}, buildErr
		}
	}
}

func (s *Service) isInRedis(ctx context.Context, run sqlstore.Run) (bool, error) {
	room, err := s.live.Room(ctx, run.Room)
	if errors.Is(err, redisstore.ErrNoRoom) {
		return false, nil
	}
	return room.Run == run.ID, err
}

func (s *Service) build(ctx context.Context, run sqlstore.Run, corrections []sqlstore.Correction, live bool) (*Report, error) {
	room, err := s.rooms.Find(ctx, run.Room)
	if err != nil {
		return nil, err
	}
	b := newBuilder(Run{ID: run.ID, StartedAt: run.StartedAt, EndedAt: run.EndedAt}, string(room.Title))
	for _, stored := range corrections {
		var correction quiz.Correction
		if err := json.Unmarshal([]byte(stored.Data), &correction); err != nil {
			return nil, err
		}
		if b.corrections[stored.Quiz] == nil {
			b.corrections[stored.Quiz] = map[int]quiz.Correction{}
		}
		b.corrections[stored.Quiz][stored.Question] = correction
	}
	sources, err := s.sources(ctx, run, live)
	if err != nil {
		return nil, err
	}
	for _, source := range sources {
		var data []byte
		if source.inRedis {
			_, data, err = s.read(ctx, source.Ref)
		} else {
			data, err = s.sql.RecordData(ctx, run.ID, source.Kind, source.ID)
		}
		if err == nil && len(data) > 0 {
			err = b.add(source.Ref, data)
		}
		if err != nil && !errors.Is(err, sqlstore.ErrNotFound) {
			return nil, err
		}
	}
	return b.finish(), nil
}

// source says where the newest form of a record is.
type source struct {
	events.Ref
	inRedis bool
}

// sources lists a run's records, the room's own first. Things go from open to
// unsaved to saved, so looking in that order misses none.
func (s *Service) sources(ctx context.Context, run sqlstore.Run, live bool) (sources []source, err error) {
	listed := map[events.Ref]bool{}
	add := func(ref events.Ref, inRedis bool) {
		if _, recorded := s.recorders[ref.Kind]; (recorded || !inRedis) && !listed[ref] {
			listed[ref], sources = true, append(sources, source{ref, inRedis})
		}
	}
	add(redisstore.RoomRef(run.Room), live)
	if live {
		refs, err := s.changing(ctx, run.Room)
		if err != nil {
			return nil, err
		}
		cursor, err := s.live.Cursor(ctx, run.Room)
		if err != nil {
			return nil, err
		}
		for _, ref := range refs {
			add(ref, true)
			listed[savedAs(ref, cursor.Loaded)] = true
		}
	}
	saved, err := s.sql.RecordNames(ctx, run.ID)
	for _, record := range saved {
		add(events.Ref{Kind: record.Kind, ID: record.ID}, false)
	}
	return sources, err
}

// changing lists what is open or unsaved in a live room.
func (s *Service) changing(ctx context.Context, room string) ([]events.Ref, error) {
	var refs []events.Ref
	items, err := s.agenda.Opened(ctx, room)
	if err != nil {
		return nil, err
	}
	for _, item := range items {
		if item.Status == redisstore.ItemOpen {
			refs = append(refs, item.Ref)
		}
	}
	unsaved, err := s.live.Unsaved(ctx, room)
	return append(refs, unsaved...), err
}
