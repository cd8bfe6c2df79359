package sqlstore

import (
	"context"
	"errors"
)

// ErrLastAdmin refuses to leave the server with no administrator.
var ErrLastAdmin = errors.New("the last administrator")

// Account is a presenter. Email is stored folded to lower case.
type Account struct {
	ID           string `db:"id"`
	Email        string `db:"email"`
	Name         string `db:"name"`
	PasswordHash string `db:"password_hash"`
	Admin        bool   `db:"admin"`
	CreatedAt    int64  `db:"created_at"`
}

// CreateAccount uses up an invitation. It returns ErrNotFound if that is gone,
// and ErrDuplicate if the email is taken.
func (s *Store) CreateAccount(ctx context.Context, account Account, invitation string) error {
	return s.inTx(ctx, func(tx queries) error {
		if err := tx.execOne(ctx, `DELETE FROM invitations WHERE id = ?`, invitation); err != nil {
			return err
		}
		// Each start of a server with no accounts prints a link. The first account voids them all.
		if err := tx.exec(ctx, `DELETE FROM invitations WHERE for_first_account = ?`, true); err != nil {
			return err
		}
		return tx.exec(ctx, `INSERT INTO accounts (id, email, name, password_hash, admin, created_at) VALUES (?, ?, ?, ?, ?, ?)`,
			account.ID, account.Email, account.Name, account.PasswordHash, account.Admin, account.CreatedAt)
	})
}

// Account finds an account by ID.
func (s *Store) Account(ctx context.Context, id string) (account Account, err error) {
	err = s.get(ctx, &account, `SELECT * FROM accounts WHERE id = ?`, id)
	return account, err
}

// AccountByEmail finds an account by its folded email.
func (s *Store) AccountByEmail(ctx context.Context, email string) (account Account, err error) {
	err = s.get(ctx, &account, `SELECT * FROM accounts WHERE email = ?`, email)
	return account, err
}

// Accounts lists accounts by email.
func (s *Store) Accounts(ctx context.Context, offset, limit int) (accounts []Account, err error) {
	err = s.list(ctx, &accounts, `SELECT * FROM accounts ORDER BY email LIMIT ? OFFSET ?`, limit, offset)
	return accounts, err
}

// SetPassword replaces an account's password hash.
func (s *Store) SetPassword(ctx context.Context, id, hash string) error {
	return s.execOne(ctx, `UPDATE accounts SET password_hash = ? WHERE id = ?`, hash, id)
}

// CheckDeletable returns ErrLastAdmin if no other account is an administrator.
func (q queries) CheckDeletable(ctx context.Context, id string) error {
	var others int
	err := q.get(ctx, &others, `SELECT COUNT(*) FROM accounts WHERE admin = ? AND id <> ?`, true, id)
	if err == nil && others == 0 {
		return ErrLastAdmin
	}
	return err
}

// RoomIDs lists all of an account's rooms.
func (q queries) RoomIDs(ctx context.Context, owner string) (ids []string, err error) {
	err = q.list(ctx, &ids, `SELECT id FROM rooms WHERE owner_id = ?`, owner)
	return ids, err
}

// DeleteAccount deletes an account with all that it owns and its open invitations, and lists the rooms that went with it.
func (s *Store) DeleteAccount(ctx context.Context, id string) (rooms []string, err error) {
	err = s.inTx(ctx, func(tx queries) error {
		// The update locks the administrators' rows, so that the last two cannot delete each other.
		if err := tx.exec(ctx, `UPDATE accounts SET admin = admin WHERE admin = ? OR id = ?`, true, id); err != nil {
			return err
		}
		if err := tx.CheckDeletable(ctx, id); err != nil {
			return err
		}
		if rooms, err = tx.RoomIDs(ctx, id); err != nil {
			return err
		}
		if err := tx.exec(ctx, `DELETE FROM invitations WHERE id IN (SELECT invitation_id FROM invitation_makers WHERE account_id = ?)`, id); err != nil {
			return err
		}
		return tx.exec(ctx, `DELETE FROM accounts WHERE id = ?`, id)
	})
	return rooms, err
}
