package quiz

import (
	"context"
	"errors"
	"strconv"
	"strings"

	"plenum/modules/command"
	"plenum/modules/library/quizfile"
	"plenum/modules/poll"
	"plenum/redisstore"
)

// refusals are what a player is told when a request for a question does not count.
var refusals = map[redisstore.Refusal]error{
	redisstore.ErrNotOpen:      command.Conflict("question_not_open", "This question is not open yet."),
	redisstore.ErrClosed:       command.Conflict("question_closed", "This question has closed."),
	redisstore.ErrAlreadyVoted: command.Conflict("already_voted", "Your answer has already been saved."),
	redisstore.ErrQuizPaused:   command.Conflict("quiz_paused", "The quiz is paused."),
	redisstore.ErrExcluded:     command.Conflict("eliminated", "You are out of this game, but you can keep watching."),
	redisstore.ErrStale:        command.Conflict("stale_move", "You have moved again since this was sent."),
	redisstore.ErrNoneLeft:     command.Conflict("no_power_up", "You do not have this power-up."),
	redisstore.ErrFull:         errArenaFull,
}

func explainToPlayer(err error) error {
	if refusal, _ := errors.AsType[redisstore.Refusal](err); refusals[refusal] != nil {
		return refusals[refusal]
	}
	return explain(err)
}

// sent is a player's request on its way to a batch.
type sent[In any] struct {
	participant string
	in          *In
}

// batchKey gathers the requests for one question.
func (in *OnQuestion) batchKey() string { return in.Quiz + " " + strconv.Itoa(*in.Question) }

// batchFor finds what a batchKey names.
func (s *Service) batchFor(ctx context.Context, key string) (id string, index int, sp *spec, err error) {
	id, number, _ := strings.Cut(key, " ")
	index, _ = strconv.Atoi(number)
	if sp, err = s.spec(ctx, id); err == nil && index >= len(sp.Questions) {
		err = command.Invalid("question", "must be from 0 to %d", len(sp.Questions)-1)
	}
	return id, index, sp, explain(err)
}

func (s *Service) answer(caller command.Caller, in *answerInput, done func(Receipt, error)) {
	// Taps join the queue of the moves, where they keep their order. With the spec unread, countAnswers does the same.
	if spec, known := s.specs.Get(in.Quiz); known && spec.isZoned(*in.Question) {
		s.moves.Add(in.batchKey(), movement{participant: caller.ID, tap: in}, done)
		return
	}
	s.answers.Add(in.batchKey(), sent[answerInput]{caller.ID, in}, done)
}

func (s *Service) countAnswers(ctx context.Context, key string, jobs []command.Job[sent[answerInput], Receipt]) error {
	id, index, spec, err := s.batchFor(ctx, key)
	if err != nil {
		return err
	}
	if spec.isZoned(index) {
		return s.answerByMoving(ctx, key, jobs)
	}
	ballots, senders := make([]redisstore.Ballot, 0, len(jobs)), make([]int, 0, len(jobs))
	for i := range jobs {
		ballot := redisstore.Ballot{Participant: jobs[i].In.participant}
		if ballot.Choice, jobs[i].Err = jobs[i].In.in.encode(spec.Questions[index]); jobs[i].Err == nil {
			ballots, senders = append(ballots, ballot), append(senders, i)
		}
	}
	if len(ballots) == 0 {
		return nil
	}
	outcomes, err := s.live.Answer(ctx, id, index, ballots)
	for i, refusal := range outcomes {
		if refusal != nil {
			jobs[senders[i]].Err = explainToPlayer(refusal)
		}
	}
	return err
}

// encode checks the answer against the question, and gives the form that is stored.
func (in *answerInput) encode(q quizfile.Question) (string, error) {
	switch {
	case q.Kind != quizfile.Typed && in.Text != "":
		return "", command.Invalid("text", "does not answer a %s question", q.Kind)
	case q.Kind != quizfile.Number && in.Number != nil:
		return "", command.Invalid("number", "does not answer a %s question", q.Kind)
	case q.Kind.HasOptions():
		return poll.EncodeChoices(in.Choices, len(q.Options), q.Kind == quizfile.Multiple)
	case len(in.Choices) > 0:
		return "", command.Invalid("choices", "do not answer a %s question", q.Kind)
	case in.Number != nil:
		return formatNumber(*in.Number), nil
	case q.Kind == quizfile.Number:
		return "", command.Invalid("number", "is required")
	case in.Text == "":
		return "", command.Invalid("text", "is required")
	}
	return string(in.Text), nil
}

func decodeResponse(q quizfile.Question, stored string) Response {
	switch q.Kind {
	case quizfile.Typed:
		return Response{Text: stored}
	case quizfile.Number:
		number, _ := strconv.ParseFloat(stored, 64)
		return Response{Number: &number}
	default:
		return Response{Choices: poll.ChoiceOf(poll.Spec{}, stored).Choices}
	}
}
