package redisstore

import (
	"context"
	"time"

	"github.com/redis/go-redis/v9"
)

// The phases of a game. In PhaseScoring the question has closed and its result is being worked out.
const (
	PhaseLobby    = "lobby"
	PhaseLead     = "lead"
	PhaseQuestion = "question"
	PhaseScoring  = "scoring"
	PhaseResult   = "result"
	PhaseFinished = "finished"
)

// Refusals about a game.
const (
	ErrQuizRunning Refusal = "running" // The room has another game going on.
	ErrQuizPaused  Refusal = "paused"
	ErrExcluded    Refusal = "excluded"
	ErrNoneLeft    Refusal = "none_left"
)

// Untimed is the duration of a phase that waits for the host.
const Untimed = -time.Millisecond

const (
	// A running game's record grows with every question, so it is not saved after each.
	saveGameWithin = time.Minute
	checkHostEvery = 3 * time.Second
)

// Game is a quiz's place in its course. Times are in milliseconds.
type Game struct {
	ID       string `redis:"-"`
	Phase    string `redis:"phase"`
	Step     int    `redis:"step"`
	Index    int    `redis:"index"`
	Since    int64  `redis:"since"`
	Deadline int64  `redis:"deadline"`
	Duration int64  `redis:"duration"`
	Paused   bool   `redis:"paused"`
	PausedAt int64  `redis:"pausedAt"`
	// ClosedAt is when the latest question closed.
	ClosedAt  int64  `redis:"closedAt"`
	StartedAt int64  `redis:"startedAt"`
	Runner    string `redis:"runner"`
	AutoPass  bool   `redis:"autoPass"`
	// Version names the standings, and is empty before the first result. Summary is that result's.
	Version string `redis:"version"`
	Summary string `redis:"summary"`
	// FloorReset is the revision at which everyone was last put back on the arena's floor.
	FloorReset int64 `redis:"floorReset"`
}

var gameFields = []string{
	"phase", "step", "index", "since", "deadline", "duration", "paused", "pausedAt", "closedAt",
	"startedAt", "runner", "autoPass", "version", "summary", "floorReset",
}

// Transition is a game's move to its next phase.
type Transition struct {
	Phase    string
	Index    int
	Duration time.Duration
	// OnlyIfDue is for a timer's wake-up, and Ending for the end of the run.
	OnlyIfDue, Ending bool
	// Outcome goes with PhaseResult.
	Outcome Outcome
}

// Outcome is what scoring a question changes. Its texts are stored as they are.
type Outcome struct {
	Version                              string
	Standings, Summary, Joined, PowerUps string
	// Scores holds those that are new or have changed.
	Scores map[string]int
	// Out are the newly eliminated. Silent are all who are not awaited while they are offline.
	Out, Silent []string
}

// ClockAction is what a host does to a phase's timer.
type ClockAction string

// The actions.
const (
	PauseClock  ClockAction = "pause"
	ResumeClock ClockAction = "resume"
	ExtendClock ClockAction = "extend"
)

var (
	createQuizScript  = script("quiz_create")
	quizStepScript    = script("quiz_step", "ballot_shared")
	quizClockScript   = script("quiz_clock")
	quizRunnerScript  = script("quiz_runner")
	dismissQuizScript = script("quiz_dismiss")
)

func gameKeys(id string) []string {
	return []string{quizKey(id), quizTimerKey(id), quizWatchKey(id), leaderboardKey(id), powerUpsKey(id), silentKey(id), floorKey(id), trailKey(id)}
}

// CreateGame opens a lobby. It refuses with ErrNoRoom, ErrNotLive, ErrQuizRunning or, past limit games in the run, ErrFull.
func (s *Store) CreateGame(ctx context.Context, id string, spec []byte, limit int) error {
	return s.do(ctx, step{script: createQuizScript, room: QuizRef(id).Room(), keys: gameKeys(id), args: named{"id": id, "limit": limit}, rows: []any{spec}})
}

// RoomGames names the game on a room's screens and the one that is going on. Either may be empty.
func (s *Store) RoomGames(ctx context.Context, room string) (shown, running string, err error) {
	ids, _, err := s.fields(ctx, roomKey(room), []string{"quiz", "runningQuiz"})
	if err != nil {
		return "", "", err
	}
	return ids[0], ids[1], nil
}

// GameSpec reads what a game was made with, or returns ErrMissing.
func (s *Store) GameSpec(ctx context.Context, id string) ([]byte, error) {
	spec, err := redisOf(s).HGet(ctx, quizKey(id), "spec").Bytes()
	return spec, orRefusal(err, ErrMissing)
}

// Game reads a game, or returns ErrMissing.
func (s *Store) Game(ctx context.Context, id string) (Game, error) {
	return scanGame(id, redisOf(s).HMGet(ctx, quizKey(id), gameFields...))
}

func scanGame(id string, fields *redis.SliceCmd) (Game, error) {
	game := Game{ID: id}
	err := fields.Scan(&game)
	if err == nil && game.Phase == "" {
		err = ErrMissing
	}
	return game, err
}

// MoveGame applies a transition once. It refuses with ErrStale if the game has moved since it
// was read, and with ErrNotLive, ErrMissing, ErrNotDue or, for a lobby that has been replaced, ErrNotOpen.
func (s *Store) MoveGame(ctx context.Context, game Game, to Transition) error {
	ref, outcome := QuizRef(game.ID), to.Outcome
	call := step{
		script: quizStepScript, room: ref.Room(), keys: append(gameKeys(game.ID), eliminatedKey(ref.Room())),
		args: named{
			"id": game.ID, "step": game.Step, "phase": to.Phase, "index": to.Index, "duration": to.Duration.Milliseconds(),
			"onlyIfDue": to.OnlyIfDue, "ending": to.Ending, "unsaved": unsavedEntry(ref), "saveWithin": saveGameWithin.Milliseconds(),
			"version": outcome.Version, "scores": 2 * len(outcome.Scores), "out": len(outcome.Out), "silent": len(outcome.Silent),
		},
		rows: []any{outcome.Standings, outcome.Summary, outcome.Joined, outcome.PowerUps},
	}
	call.keys = append(append(call.keys, itemKeys(askedRef(game.ID, game.Index))...), itemKeys(askedRef(game.ID, to.Index))...)
	for participant, score := range outcome.Scores {
		call.rows = append(call.rows, score, participant)
	}
	for _, list := range [][]string{outcome.Out, outcome.Silent} {
		for _, participant := range list {
			call.rows = append(call.rows, participant)
		}
	}
	_, err := s.runTimed(ctx, quizTimerKey(game.ID), call)
	return err
}

// SetGameClock changes the timer of the phase that was read; by and request are for ExtendClock.
// It refuses with ErrStale if that phase is over, and with ErrNotOpen unless the game is going on.
func (s *Store) SetGameClock(ctx context.Context, game Game, action ClockAction, by time.Duration, request string) error {
	_, err := s.runTimed(ctx, quizTimerKey(game.ID), step{
		script: quizClockScript, room: QuizRef(game.ID).Room(),
		keys: []string{quizKey(game.ID), quizTimerKey(game.ID), itemKey(askedRef(game.ID, game.Index))},
		args: named{"id": game.ID, "step": game.Step, "action": action, "by": by.Milliseconds(), "request": request, "maxOpen": MaxOpen.Milliseconds()},
	})
	return err
}

// SetGameRunner names a runner, or none. It refuses with ErrNoSeat, ErrMissing or, after the finish, ErrNotOpen.
func (s *Store) SetGameRunner(ctx context.Context, id, participant string, autoPass bool) error {
	return s.runRunner(ctx, id, named{"participant": participant, "autoPass": autoPass})
}

// CheckGameRunner passes a deserted game on. It refuses with ErrNotDue between checks.
func (s *Store) CheckGameRunner(ctx context.Context, id string) error {
	return s.runRunner(ctx, id, named{"check": true})
}

func (s *Store) runRunner(ctx context.Context, id string, args named) error {
	room := QuizRef(id).Room()
	args["id"], args["every"] = id, checkHostEvery.Milliseconds()
	_, err := s.runTimed(ctx, quizWatchKey(id), step{
		script: quizRunnerScript, room: room, args: args,
		keys: []string{quizKey(id), quizWatchKey(id), seatsKey(room), onlineKey(room), hostsKey(room)},
	})
	return err
}

// DismissGame takes a game off the screens.
func (s *Store) DismissGame(ctx context.Context, id string) error {
	return s.do(ctx, step{script: dismissQuizScript, room: QuizRef(id).Room(), args: named{"id": id}})
}
