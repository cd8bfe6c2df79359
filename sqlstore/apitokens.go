package sqlstore

import "context"

// APIToken lets a program act as an account. ID is the hash of its token.
type APIToken struct {
	ID      string `db:"id"`
	Account string `db:"account_id"`
	Label   string `db:"label"`
	// Password is a digest of the account's password hash when the token was made. It lasts as long as that does.
	Password  string `db:"password_digest"`
	CreatedAt int64  `db:"created_at"`
	UsedAt    int64  `db:"used_at"`
}

// CreateAPIToken stores a token, and drops those of the account's earlier passwords.
func (s *Store) CreateAPIToken(ctx context.Context, token APIToken) error {
	if err := s.exec(ctx, `DELETE FROM api_tokens WHERE account_id = ? AND password_digest <> ?`, token.Account, token.Password); err != nil {
		return err
	}
	return s.exec(ctx, `INSERT INTO api_tokens (id, account_id, label, password_digest, created_at, used_at) VALUES (?, ?, ?, ?, ?, 0)`,
		token.ID, token.Account, token.Label, token.Password, token.CreatedAt)
}

// APIToken finds a token by ID.
func (s *Store) APIToken(ctx context.Context, id string) (token APIToken, err error) {
	err = s.get(ctx, &token, `SELECT * FROM api_tokens WHERE id = ?`, id)
	return token, err
}

// APITokens lists the tokens that an account made under one password, oldest first.
func (s *Store) APITokens(ctx context.Context, account, password string) (tokens []APIToken, err error) {
	err = s.list(ctx, &tokens, `SELECT * FROM api_tokens WHERE account_id = ? AND password_digest = ? ORDER BY created_at, id`, account, password)
	return tokens, err
}

// MarkAPITokenUsed notes when a token was last used.
func (s *Store) MarkAPITokenUsed(ctx context.Context, id string, now int64) error {
	return s.exec(ctx, `UPDATE api_tokens SET used_at = ? WHERE id = ?`, now, id)
}

// DeleteAPIToken returns ErrNotFound unless the token is the account's.
func (s *Store) DeleteAPIToken(ctx context.Context, account, id string) error {
	return s.execOne(ctx, `DELETE FROM api_tokens WHERE account_id = ? AND id = ?`, account, id)
}
