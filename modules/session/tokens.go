package session

import (
	"context"
	"errors"

	"plenum/modules/command"
	"plenum/redisstore"
	"plenum/sqlstore"
)

const maxTokens = 50

var errTooManyTokens = command.Conflict("too_many_tokens", "An account can have 50 API tokens. Revoke one first.")

// ResumeToken is Resume for an API token. Its first use opens a session, which
// stands while SQL is away, as a login does.
func (s *Service) ResumeToken(ctx context.Context, key string) (redisstore.Session, error) {
	session, err := s.Resume(ctx, key)
	if errors.Is(err, command.ErrUnauthorized) {
		return s.beginWithToken(ctx, key)
	} else if err != nil {
		return session, err
	}
	brief, cancel := context.WithTimeout(ctx, sqlPatience)
	defer cancel()
	if _, err := s.useToken(brief, key); errors.Is(err, sqlstore.ErrNotFound) {
		return session, s.refuse(ctx, key)
	}
	return session, nil
}

func (s *Service) beginWithToken(ctx context.Context, key string) (redisstore.Session, error) {
	token, err := s.useToken(ctx, key)
	var account sqlstore.Account
	if err == nil {
		account, err = s.sql.Account(ctx, token.Account)
	}
	session := s.sessionOf(account)
	if errors.Is(err, sqlstore.ErrNotFound) || err == nil && token.Password != session.Password {
		return session, command.ErrUnauthorized
	} else if err != nil {
		return session, err
	}
	session.Admin = false // Or a leaked token could invite itself to an account.
	return session, s.live.CreateSession(ctx, key, session)
}

func (s *Service) useToken(ctx context.Context, key string) (sqlstore.APIToken, error) {
	token, err := s.sql.APIToken(ctx, key)
	if now := s.live.Now(); err == nil && now-token.UsedAt > slideEvery.Milliseconds() {
		err = s.sql.MarkAPITokenUsed(ctx, key, now)
	}
	return token, err
}

// tokensOf also gives the digest of the password that the caller logged in with.
func (s *Service) tokensOf(ctx context.Context, caller command.Caller) (tokens []sqlstore.APIToken, password string, err error) {
	login, err := s.Resume(ctx, caller.Key)
	if err == nil {
		tokens, err = s.sql.APITokens(ctx, caller.ID, login.Password)
	}
	return tokens, login.Password, err
}

func (s *Service) createToken(ctx context.Context, caller command.Caller, in *tokenInput) (Token, error) {
	tokens, password, err := s.tokensOf(ctx, caller)
	if err != nil {
		return Token{}, err
	}
	if len(tokens) >= maxTokens {
		return Token{}, errTooManyTokens
	}
	secret, credential := command.NewToken(command.APIToken, "")
	token := sqlstore.APIToken{ID: credential.Key, Account: caller.ID, Label: string(in.Label), Password: password, CreatedAt: s.live.Now()}
	made := viewToken(token)
	made.Token = secret
	return made, s.sql.CreateAPIToken(ctx, token)
}

func (s *Service) listTokens(ctx context.Context, caller command.Caller, _ *command.Empty) (command.Page[Token], error) {
	tokens, _, err := s.tokensOf(ctx, caller)
	return command.PageOf(tokens, command.Paged{}, len(tokens), viewToken), err
}

func (s *Service) revokeToken(ctx context.Context, caller command.Caller, in *revokeInput) (command.Empty, error) {
	if err := s.sql.DeleteAPIToken(ctx, caller.ID, in.ID); errors.Is(err, sqlstore.ErrNotFound) {
		return command.Empty{}, command.NotFound("token")
	} else if err != nil {
		return command.Empty{}, err
	}
	return command.Empty{}, s.end(ctx, in.ID)
}

func viewToken(token sqlstore.APIToken) Token {
	return Token{ID: token.ID, Label: token.Label, CreatedAt: token.CreatedAt, UsedAt: token.UsedAt}
}
