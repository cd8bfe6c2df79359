package report

import (
	"context"
	"runtime"
	"slices"

	"golang.org/x/sync/semaphore"

	"plenum/modules/activity"
	"plenum/modules/command"
	"plenum/modules/library"
	"plenum/modules/quiz"
	"plenum/modules/room"
	"plenum/redisstore"
	"plenum/sqlstore"
)

const runsPerPage = 50

var (
	errRunLive  = command.Conflict("run_live", "This run is still going on. End it first.")
	errQuizLive = command.Conflict("quiz_not_finished", "A quiz can be corrected once it has finished.")
)

// Service is the report module.
type Service struct {
	live      *redisstore.Store
	sql       *sqlstore.Store
	rooms     *room.Service
	agenda    *activity.Agenda
	sets      *library.Service
	recorders map[string]command.Recorder

	loads  *command.Batcher[command.Empty, *Report]
	recent *command.Cache[built]
	// Few builds and exports run at once, so that live rooms keep their share of the cores.
	builders, exporters *semaphore.Weighted
}

// New makes the module, which saves whatever the other modules record.
func New(live *redisstore.Store, sql *sqlstore.Store, rooms *room.Service, agenda *activity.Agenda, sets *library.Service, modules []command.Module) *Service {
	half := int64(runtime.GOMAXPROCS(0) / 2)
	s := &Service{
		live: live, sql: sql, rooms: rooms, agenda: agenda, sets: sets, recorders: map[string]command.Recorder{},
		builders: semaphore.NewWeighted(max(1, half)), exporters: semaphore.NewWeighted(max(2, half)),
	}
	s.loads = command.NewEagerBatcher(s.loadForAll)
	s.recent = command.NewCache[built](cachedReports)
	for _, module := range modules {
		for _, recorder := range module.Recorders {
			s.recorders[recorder.Kind] = recorder
		}
	}
	return s
}

// owned finds a run of one of the caller's rooms.
func (s *Service) owned(ctx context.Context, caller command.Caller, id string) (sqlstore.Run, error) {
	run, err := s.run(ctx, id)
	if err != nil {
		return run, err
	}
	found, err := s.rooms.Find(ctx, run.Room)
	if err == nil && found.Owner != caller.ID {
		err = command.ErrForbidden
	}
	return run, err
}

func (s *Service) loadOwned(ctx context.Context, caller command.Caller, id string) (*Report, error) {
	if _, err := s.owned(ctx, caller, id); err != nil {
		return nil, err
	}
	return s.load(ctx, id)
}

func (s *Service) list(ctx context.Context, _ command.Caller, in *listInput) (command.Page[Run], error) {
	stored, err := s.sql.Runs(ctx, in.Room, in.Offset(), runsPerPage+1)
	runs := make([]Run, len(stored))
	for i := 0; err == nil && i < min(len(stored), runsPerPage); i++ {
		runs[i], err = s.figures(ctx, stored[i])
	}
	return command.PageOf(runs, in.Paged, runsPerPage, func(run Run) Run { return run }), err
}

func (s *Service) figures(ctx context.Context, run sqlstore.Run) (Run, error) {
	if run.Counted() {
		return Run{
			ID: run.ID, StartedAt: run.StartedAt, EndedAt: run.EndedAt,
			Joined: run.Joined, Active: run.Active, Asked: run.Asked, Questions: run.Questions,
		}, nil
	}
	report, err := s.load(ctx, run.ID)
	if err != nil {
		return Run{}, err
	}
	return report.Run, nil
}

func (s *Service) get(ctx context.Context, caller command.Caller, in *onRun) (Report, error) {
	report, err := s.loadOwned(ctx, caller, in.ID)
	if err != nil {
		return Report{}, err
	}
	return report.abridged(), nil
}

func (s *Service) rows(ctx context.Context, caller command.Caller, in *rowsInput) (Rows, error) {
	report, err := s.loadOwned(ctx, caller, in.ID)
	if err != nil {
		return Rows{}, err
	}
	return report.rows(in)
}

func (s *Service) delete(ctx context.Context, caller command.Caller, in *onRun) (command.Empty, error) {
	run, err := s.owned(ctx, caller, in.ID)
	if err != nil {
		return command.Empty{}, err
	}
	if run.EndedAt == 0 {
		return command.Empty{}, errRunLive
	}
	if err := s.erase(ctx, run); err != nil {
		return command.Empty{}, err
	}
	return command.Empty{}, s.sql.Scrub(ctx)
}

func (s *Service) correct(ctx context.Context, caller command.Caller, in *correctInput) (Report, error) {
	report, err := s.loadOwned(ctx, caller, in.ID)
	if err != nil {
		return Report{}, err
	}
	item := report.item(in.Quiz)
	if item.Quiz == nil {
		return Report{}, command.NotFound(kindQuiz)
	}
	if item.Open {
		return Report{}, errQuizLive
	}
	place := slices.IndexFunc(item.Quiz.Rounds, func(round Round) bool { return round.Index == in.Question })
	if place < 0 {
		return Report{}, command.NotFound(kindQuestion)
	}
	if _, err := in.Apply(item.Quiz.Rounds[place].Question).Normalize(); err != nil {
		return Report{}, command.Invalid("key", "does not fit the question: %v", err)
	}
	if err := s.storeCorrection(ctx, in); err != nil {
		return Report{}, err
	}
	return s.get(ctx, caller, &onRun{in.ID})
}

func (s *Service) storeCorrection(ctx context.Context, in *correctInput) error {
	if in.Correction == (quiz.Correction{}) {
		return s.sql.DeleteCorrection(ctx, in.ID, in.Quiz, in.Question)
	}
	data, err := command.Encode(in.Correction)
	if err != nil {
		return err
	}
	return s.sql.SaveCorrection(ctx, sqlstore.Correction{Run: in.ID, Quiz: in.Quiz, Question: in.Question, Data: string(data)})
}
