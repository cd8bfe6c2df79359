package quiz

import (
	"context"
	"encoding/json/v2"
	"errors"
	"math/rand/v2"
	"net/http"
	"slices"

	"golang.org/x/sync/singleflight"

	"plenum/events"
	"plenum/modules/command"
	"plenum/modules/library"
	"plenum/modules/library/quizfile"
	"plenum/modules/room"
	"plenum/redisstore"
)

const (
	maxGamesPerRun = 200
	cachedGames    = 1024
)

var (
	errNotFound   = command.NotFound("quiz")
	errRunning    = command.Conflict("quiz_running", "Another quiz is going on in this room. Finish it first.")
	errNotRunning = command.Conflict("quiz_not_running", "This quiz has not started, or has finished.")
	errTooMany    = command.Conflict("too_many_quizzes", "A run can hold 200 quizzes. End it and start the next.")
	errArenaFull  = command.Conflict("arena_full", "The arena holds 1,000 players.")
	errOwnerOnly  = command.Refuse(http.StatusForbidden, "forbidden", "Only the room's owner can let a game pass to a participant.")
)

// Service is the quiz module.
type Service struct {
	live  *redisstore.Store
	bus   *events.Bus
	rooms *room.Service
	sets  *library.Service

	answers  *command.Batcher[sent[answerInput], Receipt]
	moves    *command.Batcher[movement, Receipt]
	powerUps *command.Batcher[sent[powerUpInput], Own]

	// specs never change, and tables carry their version.
	specs  *command.Cache[*spec]
	tables *command.Cache[*table]
	once   singleflight.Group
}

// New makes the module.
func New(live *redisstore.Store, bus *events.Bus, rooms *room.Service, sets *library.Service) *Service {
	s := &Service{live: live, bus: bus, rooms: rooms, sets: sets}
	s.answers, s.moves, s.powerUps = command.NewBatcher(s.countAnswers), command.NewBatcher(s.makeMoves), command.NewBatcher(s.spendAll)
	s.specs = command.NewCache[*spec](cachedGames)
	s.tables = command.NewCache[*table](cachedGames)
	return s
}

// spec is the game's own copy of all that it needs, so that an edit of the set does not reach it.
type spec struct {
	Title     string              `json:"title"`
	Settings  Settings            `json:"settings"`
	Questions []quizfile.Question `json:"questions"`
	// Secret decides what a fifty-fifty removes.
	Secret uint64 `json:"secret,string"`
}

func (s *Service) spec(ctx context.Context, id string) (*spec, error) {
	if known, ok := s.specs.Get(id); ok {
		return known, nil
	}
	stored, err := s.live.GameSpec(ctx, id)
	if err != nil {
		return nil, err
	}
	read := new(spec)
	if err := json.Unmarshal(stored, read); err != nil {
		return nil, err
	}
	s.specs.Add(id, read)
	return read, nil
}

// explain turns the store's refusals about a game into errors for the caller.
func explain(err error) error {
	switch {
	case errors.Is(err, redisstore.ErrMissing):
		return errNotFound
	case errors.Is(err, redisstore.ErrQuizRunning):
		return errRunning
	case errors.Is(err, redisstore.ErrNotOpen):
		return errNotRunning
	case errors.Is(err, redisstore.ErrFull):
		return errTooMany
	}
	return room.Explain(err)
}

func (s *Service) create(ctx context.Context, caller command.Caller, in *createInput) (Shown, error) {
	found, err := s.rooms.Find(ctx, in.Room)
	switch {
	case err != nil:
		return Shown{}, err
	case in.Arena && found.Seats > redisstore.ArenaCapacity:
		return Shown{}, errArenaFull
	case in.AutoPass && !caller.Role.Is(command.Owner):
		return Shown{}, errOwnerOnly
	}
	set, err := s.sets.Playable(ctx, found.Owner, in.QuizSet)
	if err != nil {
		return Shown{}, err
	}
	random := rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64()))
	stored, err := command.Encode(spec{
		Title: set.Title, Settings: in.withDefaults(), Questions: deal(set.Questions, in.Count, in.ShuffleOptions, random), Secret: random.Uint64(),
	})
	if err != nil {
		return Shown{}, err
	}
	id := command.NewItemID(in.Room)
	if err = s.openLobby(ctx, id, stored); err == nil && in.AutoPass {
		err = s.live.SetGameRunner(ctx, id, "", true)
	}
	return s.show(ctx, caller, id, err)
}

// openLobby also finishes a lobby that it replaces, which would otherwise keep its timer and its floor.
func (s *Service) openLobby(ctx context.Context, id string, spec []byte) error {
	replaced, _, err := s.live.RoomGames(ctx, command.RoomOf(id))
	if err == nil {
		err = s.live.CreateGame(ctx, id, spec, maxGamesPerRun)
	}
	if err != nil || replaced == "" {
		return err
	}
	return s.conclude(ctx, replaced, byHost)
}

// deal picks the questions of a game, and changes them in place.
func deal(questions []quizfile.Question, count int, shuffleOptions bool, random *rand.Rand) []quizfile.Question {
	if count > 0 {
		random.Shuffle(len(questions), func(i, j int) { questions[i], questions[j] = questions[j], questions[i] })
		questions = questions[:min(count, len(questions))]
	}
	for i, q := range questions {
		if !shuffleOptions || q.Kind == quizfile.TrueFalse {
			continue
		}
		var options []string
		var correct []int
		for place, from := range random.Perm(len(q.Options)) {
			if options = append(options, q.Options[from]); slices.Contains(q.Correct, from) {
				correct = append(correct, place)
			}
		}
		questions[i].Options, questions[i].Correct = options, correct
	}
	return questions
}

// find reads a game with its spec, or returns redisstore.ErrMissing.
func (s *Service) find(ctx context.Context, id string) (redisstore.Game, *spec, error) {
	game, err := s.live.Game(ctx, id)
	if err != nil {
		return game, nil, err
	}
	spec, err := s.spec(ctx, id)
	return game, spec, err
}

func (s *Service) shownID(ctx context.Context, roomID string) (string, error) {
	id, _, err := s.live.RoomGames(ctx, roomID)
	if err == nil && id == "" {
		err = redisstore.ErrMissing
	}
	return id, err
}
