package library

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"

	"golang.org/x/sync/semaphore"

	"plenum/internal/locales"
	"plenum/modules/command"
	"plenum/modules/library/quizfile"
	"plenum/sqlstore"
)

// ErrNotFound is also the answer about someone else's private set.
var ErrNotFound = command.Refuse(http.StatusNotFound, "quiz_set_not_found", "There is no such quiz set.")

var (
	errNotOwner = command.Refuse(http.StatusForbidden, "forbidden", "Only its owner can change this set. Duplicate it to have your own.")
	errChanged  = command.Conflict("set_changed", "The set was changed somewhere else. Read it again before you save.")
)

// Service is the library.
type Service struct {
	sql    *sqlstore.Store
	images *imageCache
	// decoding lets one file or image be read at a time, so that imports cannot take the cores and memory of live rooms.
	decoding *semaphore.Weighted
}

// New makes the library.
func New(sql *sqlstore.Store) *Service {
	return &Service{sql: sql, images: newImageCache(sql.Image), decoding: semaphore.NewWeighted(1)}
}

// Playable returns a set that the account may play. It has at least one question, and is the caller's to change.
func (s *Service) Playable(ctx context.Context, account, id string) (Set, error) {
	if language := locales.Of(strings.TrimPrefix(id, BuiltInID)); id == BuiltInID+string(language) {
		return builtIn(language), nil
	}
	if !command.IsID(id) {
		return Set{}, ErrNotFound
	}
	row, err := s.sql.QuizSet(ctx, account, id)
	if errors.Is(err, sqlstore.ErrNotFound) {
		return Set{}, ErrNotFound
	} else if err != nil {
		return Set{}, err
	}
	return viewSet(row, account)
}

func (s *Service) requireOwner(ctx context.Context, account, id string) error {
	set, err := s.Playable(ctx, account, id)
	if err == nil && !set.Mine {
		return errNotOwner
	}
	return err
}

func (s *Service) get(ctx context.Context, caller command.Caller, in *byID) (Set, error) {
	set, err := s.Playable(ctx, caller.ID, in.ID)
	if err == nil && set.Mine {
		var emails []string
		emails, err = s.sql.QuizSetShares(ctx, in.ID)
		set.Sharing.Emails = append([]string{}, emails...)
	}
	return set, err
}

func (s *Service) create(ctx context.Context, caller command.Caller, in *quizfile.Content) (Set, error) {
	row, index, err := s.prepare(ctx, caller.ID, *in)
	if err != nil {
		return Set{}, err
	}
	row.ID = command.NewID()
	if err := s.sql.CreateQuizSet(ctx, row, index); err != nil {
		return Set{}, err
	}
	return s.get(ctx, caller, &byID{row.ID})
}

func (s *Service) edit(ctx context.Context, caller command.Caller, in *editInput) (Set, error) {
	if err := s.requireOwner(ctx, caller.ID, in.ID); err != nil {
		return Set{}, err
	}
	row, index, err := s.prepare(ctx, caller.ID, in.Content)
	if err != nil {
		return Set{}, err
	}
	row.ID, row.Version = in.ID, in.Version
	if err := s.sql.EditQuizSet(ctx, row, index); errors.Is(err, sqlstore.ErrNotFound) {
		return Set{}, errChanged
	} else if err != nil {
		return Set{}, err
	}
	return s.get(ctx, caller, &byID{in.ID})
}

// prepare checks a set's content and puts it in its stored form.
func (s *Service) prepare(ctx context.Context, owner string, content quizfile.Content) (row sqlstore.QuizSet, index sqlstore.QuizSetIndex, err error) {
	content, err = content.Normalize()
	if bad, ok := errors.AsType[*quizfile.FieldError](err); ok {
		return row, index, command.Invalid(bad.Field, "%s", bad.Problem)
	} else if err != nil {
		return row, index, err
	}
	if len(content.Questions) == 0 {
		return row, index, command.Invalid("questions", "must hold at least one question")
	}
	fillTimeLimits(content.Questions, quizfile.MaxTimeLimit)
	if err := s.checkImages(ctx, owner, content); err != nil {
		return row, index, err
	}
	categories, categoriesErr := command.Encode(content.Categories)
	questions, questionsErr := command.Encode(content.Questions)
	return sqlstore.QuizSet{
		Owner: owner, UpdatedAt: time.Now().UnixMilli(), QuestionCount: len(content.Questions),
		Title: content.Title, Description: content.Description, Categories: string(categories), Questions: string(questions),
	}, indexOf(content), errors.Join(categoriesErr, questionsErr)
}

// fillTimeLimits gives this many seconds to the questions that name none.
func fillTimeLimits(questions []quizfile.Question, seconds int) {
	for i := range questions {
		questions[i].TimeLimit = cmp.Or(questions[i].TimeLimit, seconds)
	}
}

func (s *Service) delete(ctx context.Context, caller command.Caller, in *byID) (command.Empty, error) {
	if err := s.requireOwner(ctx, caller.ID, in.ID); err != nil {
		return command.Empty{}, err
	}
	if err := s.deleteUnusedImages(ctx); err != nil {
		return command.Empty{}, err
	}
	return command.Empty{}, s.sql.DeleteQuizSet(ctx, in.ID, time.Now().UnixMilli())
}

// duplicate copies the images too, so that the copy outlives the original's owner.
func (s *Service) duplicate(ctx context.Context, caller command.Caller, in *byID) (Set, error) {
	document, err := s.document(ctx, caller.ID, in.ID)
	if err != nil {
		return Set{}, err
	}
	const suffix = " (copy)"
	document.Title = fmt.Sprintf("%.*s%s", quizfile.MaxSetTitle-len(suffix), document.Title, suffix)
	return s.createFrom(ctx, caller, document)
}

func (s *Service) share(ctx context.Context, caller command.Caller, in *shareInput) (Set, error) {
	if err := s.requireOwner(ctx, caller.ID, in.ID); err != nil {
		return Set{}, err
	}
	var accounts []string
	for i, email := range in.Emails {
		account, err := s.sql.AccountByEmail(ctx, strings.ToLower(strings.TrimSpace(email)))
		if errors.Is(err, sqlstore.ErrNotFound) {
			return Set{}, command.Invalid(fmt.Sprintf("emails[%d]", i), "(%s) has no account on this server", email)
		} else if err != nil {
			return Set{}, err
		}
		if !slices.Contains(accounts, account.ID) {
			accounts = append(accounts, account.ID)
		}
	}
	if err := s.sql.ShareQuizSet(ctx, in.ID, in.Everyone, accounts); err != nil {
		return Set{}, err
	}
	return s.get(ctx, caller, &byID{in.ID})
}
