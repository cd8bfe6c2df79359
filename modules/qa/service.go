package qa

import (
	"cmp"
	"context"
	"net/http"
	"strings"

	"plenum/modules/command"
	"plenum/modules/intake"
	"plenum/modules/room"
	"plenum/redisstore"
)

const maxQuestions = 10_000

var (
	errNotFound    = command.Refuse(http.StatusNotFound, "qa_not_found", "There is no such question.")
	errNotApproved = command.Conflict("qa_not_approved", "Only a question that the audience can see goes on the projector.")

	refusals = intake.Refusals{
		redisstore.ErrMissing: errNotFound,
		redisstore.ErrOff:     command.Conflict("qa_off", "The host has turned questions off."),
		redisstore.ErrFull:    command.Conflict("qa_full", "This room has 10,000 questions and can take no more."),
		redisstore.ErrBlocked: command.Refuse(http.StatusForbidden, "blocked", "A moderator has stopped your anonymous questions."),
	}
)

// Service is the qa module.
type Service struct {
	live    *redisstore.Store
	rooms   *room.Service
	boards  *intake.Copies[board]
	asks    *intake.Queue[redisstore.Ask]
	upvotes *intake.Queue[redisstore.Upvote]
}

// New makes the module.
func New(live *redisstore.Store, rooms *room.Service) *Service {
	s := &Service{live: live, rooms: rooms, upvotes: intake.NewQueue(live.Upvote, refusals)}
	s.boards = intake.NewCopies(s.refresh)
	s.asks = intake.NewQueue(func(ctx context.Context, room string, asks []redisstore.Ask) ([]redisstore.Verdict, error) {
		return live.Ask(ctx, room, asks, maxQuestions)
	}, refusals)
	return s
}

func (s *Service) ask(caller command.Caller, in *askInput, done func(Asked, error)) {
	text, err := command.Encode(content{Text: string(in.Text), Asker: caller.ID, Named: in.Named, Version: 1})
	if err != nil {
		done(Asked{}, err)
		return
	}
	// The ID is random. One made from the asker and their key could be traced back to them.
	id := command.NewItemID(in.Room)
	ask := redisstore.Ask{Participant: caller.ID, Receipt: command.Digest(caller.ID + cmp.Or(in.Key, id)), ID: id, Named: in.Named, Content: text}
	s.asks.Add(in.Room, ask, func(detail string, err error) {
		id, status, _ := strings.Cut(detail, " ")
		done(Asked{ID: id, Status: status}, err)
	})
}

func (s *Service) upvote(up bool) func(command.Caller, *command.OnItem, func(command.Empty, error)) {
	return func(caller command.Caller, in *command.OnItem, done func(command.Empty, error)) {
		s.upvotes.Add(in.RoomID(), redisstore.Upvote{Participant: caller.ID, Question: in.ID, Up: up}, intake.Acknowledge(done))
	}
}

func (s *Service) get(ctx context.Context, caller command.Caller, in *command.OnItem) (View, error) {
	b, err := s.boards.Read(ctx, in.RoomID())
	if err != nil {
		return View{}, err
	}
	q := b.byID[in.ID]
	if q == nil || !q.isShownTo(caller) {
		return View{}, errNotFound
	}
	names, err := s.names(ctx, in.RoomID(), []*question{q})
	return q.view(caller.Role, names), err
}

func (s *Service) spotlight(ctx context.Context, _ command.Caller, in *spotlightInput) (none command.Empty, err error) {
	b, err := s.boards.Read(ctx, in.Room)
	if err != nil {
		return none, err
	}
	if q := b.byID[in.Question]; in.Question != "" && q == nil {
		return none, errNotFound
	} else if q != nil && !q.isPublic() {
		return none, errNotApproved
	}
	return none, room.Explain(s.live.Spotlight(ctx, in.Room, in.Question))
}

// names looks up the askers of the named questions, and no others.
func (s *Service) names(ctx context.Context, room string, lists ...[]*question) (map[string]string, error) {
	var askers []string
	for _, list := range lists {
		for _, q := range list {
			if q.Named {
				askers = append(askers, q.Asker)
			}
		}
	}
	return intake.Names(ctx, s.live, room, askers)
}

func (s *Service) page(ctx context.Context, room string, role command.Role, questions []*question) (command.Page[View], error) {
	names, err := s.names(ctx, room, questions)
	return command.Page[View]{Items: views(questions, role, names)}, err
}
