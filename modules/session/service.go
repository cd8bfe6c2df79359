package session

import (
	"cmp"
	"context"
	"errors"
	"time"

	"plenum/events"
	"plenum/modules/command"
	"plenum/redisstore"
	"plenum/sqlstore"
)

const (
	online  = "online"
	offline = "offline"

	// slideEvery spares most requests a write. A session so lasts 59 to 60 minutes after its last use.
	slideEvery = time.Minute
	// sqlPatience is how long a request waits to hear whether the password has changed.
	sqlPatience = 200 * time.Millisecond
)

// Service is the session module.
type Service struct {
	live *redisstore.Store
	sql  *sqlstore.Store
	node string
}

// New makes the module for the node with this name.
func New(live *redisstore.Store, sql *sqlstore.Store, node string) *Service {
	return &Service{live: live, sql: sql, node: node}
}

// Node is this node's name.
func (s *Service) Node() string { return s.node }

// Begin logs an account in and returns its token.
func (s *Service) Begin(ctx context.Context, account sqlstore.Account) (string, error) {
	token, credential := command.NewToken(command.LoginToken, "")
	return token, s.live.CreateSession(ctx, credential.Key, s.sessionOf(account))
}

func (s *Service) sessionOf(account sqlstore.Account) redisstore.Session {
	return redisstore.Session{
		Who: account.ID, Name: account.Name, Email: account.Email, Admin: account.Admin,
		Password: command.Digest(account.PasswordHash), LoginAt: s.live.Now(), Status: offline, Node: s.node,
	}
}

// Resume finds a login's session and keeps it alive, or returns ErrUnauthorized.
func (s *Service) Resume(ctx context.Context, key string) (redisstore.Session, error) {
	session, err := s.live.Session(ctx, key)
	switch {
	case errors.Is(err, redisstore.ErrMissing):
		return session, command.ErrUnauthorized
	case err != nil:
		return session, err
	case s.isOutdated(ctx, session):
		return session, s.refuse(ctx, key)
	case s.live.Now()-session.UsedAt > slideEvery.Milliseconds():
		err = s.live.TouchSession(ctx, key, redisstore.Session{})
	}
	return session, err
}

// isOutdated asks SQL because a password can be reset by a process that cannot
// reach the embedded engine. With SQL away the session stands: lectures go on.
func (s *Service) isOutdated(ctx context.Context, session redisstore.Session) bool {
	ctx, cancel := context.WithTimeout(ctx, sqlPatience)
	defer cancel()
	account, err := s.sql.Account(ctx, session.Who)
	return errors.Is(err, sqlstore.ErrNotFound) || err == nil && command.Digest(account.PasswordHash) != session.Password
}

// Recheck has every node check its presenters' sockets, as after a change of password.
func (s *Service) Recheck(ctx context.Context) error {
	return s.live.AnnounceAccess(ctx, events.Access{})
}

// refuse ends a session that is no longer good.
func (s *Service) refuse(ctx context.Context, key string) error {
	return cmp.Or(s.end(ctx, key), error(command.ErrUnauthorized))
}

func (s *Service) end(ctx context.Context, key string) error {
	if err := s.live.DeleteSession(ctx, key); err != nil {
		return err
	}
	return s.live.AnnounceAccess(ctx, events.Access{Key: key})
}

func (s *Service) logOut(ctx context.Context, caller command.Caller, _ *command.Empty) (command.Empty, error) {
	if caller.Kind == command.LoginToken {
		return command.Empty{}, s.end(ctx, caller.Key)
	}
	if err := s.live.Leave(ctx, caller.Room, caller.Key); err != nil {
		return command.Empty{}, err
	}
	return command.Empty{}, s.live.AnnounceAccess(ctx, events.Access{Room: caller.Room, Key: caller.Key})
}
