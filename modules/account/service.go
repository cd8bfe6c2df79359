package account

import (
	"context"
	"errors"
	"net/http"
	"time"

	"plenum/modules/command"
	"plenum/modules/room"
	"plenum/modules/session"
	"plenum/sqlstore"
)

const pageSize = 200

var errWrongLogin = command.Refuse(http.StatusUnauthorized, "wrong_login", "The email or password is wrong.")

// Service is the account module.
type Service struct {
	sql      *sqlstore.Store
	sessions *session.Service
	rooms    *room.Service
	// Guesses are limited for an email at one address, and more loosely for
	// each alone, so that a stranger elsewhere cannot easily lock a presenter out.
	pairGuesses    *command.Throttle
	emailGuesses   *command.Throttle
	addressGuesses *command.Throttle
}

// New makes the module.
func New(sql *sqlstore.Store, sessions *session.Service, rooms *room.Service) *Service {
	return &Service{
		sql: sql, sessions: sessions, rooms: rooms,
		pairGuesses:    command.NewThrottle(10, 30*time.Second),
		emailGuesses:   command.NewThrottle(100, 5*time.Second),
		addressGuesses: command.NewThrottle(200, time.Second),
	}
}

func (s *Service) logIn(ctx context.Context, caller command.Caller, in *loginInput) (Login, error) {
	account, err := s.verify(ctx, caller.Address, string(in.Email), in.Password)
	if err != nil {
		return Login{}, err
	}
	return s.begin(ctx, account)
}

func (s *Service) verify(ctx context.Context, address, email, password string) (sqlstore.Account, error) {
	pair := address + " " + email
	exhausted := func() bool {
		return s.pairGuesses.Exhausted(pair) || s.emailGuesses.Exhausted(email) || s.addressGuesses.Exhausted(address)
	}
	if exhausted() {
		return sqlstore.Account{}, command.ErrRateLimited
	}
	account, err := s.sql.AccountByEmail(ctx, email)
	if errors.Is(err, sqlstore.ErrNotFound) {
		account.PasswordHash = decoyHash()
	} else if err != nil {
		return account, err
	}
	return account, inTurn(ctx, func() error {
		switch {
		case exhausted(): // Again, or many guesses sent at once would all slip under the limit.
			return command.ErrRateLimited
		case passwordMatches(account.PasswordHash, password):
			return nil
		}
		s.pairGuesses.Take(pair)
		s.emailGuesses.Take(email)
		s.addressGuesses.Take(address)
		return errWrongLogin
	})
}

func (s *Service) begin(ctx context.Context, account sqlstore.Account) (Login, error) {
	token, err := s.sessions.Begin(ctx, account)
	return Login{Token: token, Account: view(account)}, err
}

func (s *Service) current(ctx context.Context, caller command.Caller, _ *command.Empty) (Current, error) {
	login, err := s.sessions.Resume(ctx, caller.Key)
	return Current{View{ID: login.Who, Email: login.Email, Name: login.Name, Admin: login.Admin}}, err
}

func (s *Service) list(ctx context.Context, _ command.Caller, in *command.Paged) (command.Page[View], error) {
	accounts, err := s.sql.Accounts(ctx, in.Offset(), pageSize+1)
	return command.PageOf(accounts, *in, pageSize, view), err
}

// confirm checks the caller's own password, which came in field.
func (s *Service) confirm(ctx context.Context, caller command.Caller, field, password string) (sqlstore.Account, error) {
	account, err := s.sql.Account(ctx, caller.ID)
	if err != nil {
		return account, err
	}
	if _, err = s.verify(ctx, caller.Address, account.Email, password); errors.Is(err, errWrongLogin) {
		return account, command.Invalid(field, "is not your password")
	}
	return account, err
}

func (s *Service) changePassword(ctx context.Context, caller command.Caller, in *passwordInput) (Login, error) {
	account, err := s.confirm(ctx, caller, "current", in.Current)
	if err != nil {
		return Login{}, err
	}
	if account.PasswordHash, err = hashPassword(ctx, in.Password); err != nil {
		return Login{}, err
	}
	if err := s.sql.SetPassword(ctx, account.ID, account.PasswordHash); err != nil {
		return Login{}, err
	}
	if err := s.sessions.Recheck(ctx); err != nil {
		return Login{}, err
	}
	return s.begin(ctx, account)
}
