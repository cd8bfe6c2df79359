package sqlstore

import "context"

// Invitation lets one person create an account. ID is the hash of its token.
type Invitation struct {
	ID              string `db:"id"`
	Admin           bool   `db:"admin"`
	ForFirstAccount bool   `db:"for_first_account"`
	// Maker is the account that invites, if any. It is only written.
	Maker     string `db:"-"`
	ExpiresAt int64  `db:"expires_at"`
}

// CreateInvitation stores an invitation, and drops those that expired before now.
func (s *Store) CreateInvitation(ctx context.Context, invitation Invitation, now int64) error {
	if err := s.exec(ctx, `DELETE FROM invitations WHERE expires_at <= ?`, now); err != nil {
		return err
	}
	return s.inTx(ctx, func(tx queries) error {
		err := tx.exec(ctx, `INSERT INTO invitations (id, admin, for_first_account, expires_at) VALUES (?, ?, ?, ?)`,
			invitation.ID, invitation.Admin, invitation.ForFirstAccount, invitation.ExpiresAt)
		if err != nil || invitation.Maker == "" {
			return err
		}
		return tx.exec(ctx, `INSERT INTO invitation_makers (invitation_id, account_id) VALUES (?, ?)`, invitation.ID, invitation.Maker)
	})
}

// Invitation finds an invitation that is still good at now.
func (s *Store) Invitation(ctx context.Context, id string, now int64) (invitation Invitation, err error) {
	err = s.get(ctx, &invitation, `SELECT * FROM invitations WHERE id = ? AND expires_at > ?`, id, now)
	return invitation, err
}

// Invitations lists those that are still good at now, newest first.
func (s *Store) Invitations(ctx context.Context, now int64, offset, limit int) (invitations []Invitation, err error) {
	err = s.list(ctx, &invitations, `SELECT * FROM invitations WHERE expires_at > ? ORDER BY expires_at DESC, id LIMIT ? OFFSET ?`, now, limit, offset)
	return invitations, err
}

// DeleteInvitation revokes an invitation.
func (s *Store) DeleteInvitation(ctx context.Context, id string) error {
	return s.exec(ctx, `DELETE FROM invitations WHERE id = ?`, id)
}
