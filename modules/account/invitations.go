package account

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"time"

	"plenum/modules/command"
	"plenum/sqlstore"
)

const invitationLife = 7 * 24 * time.Hour

var (
	errBadInvitation = command.Refuse(http.StatusNotFound, "invitation_not_found", "This invitation has been used, revoked or has expired.")
	errEmailTaken    = &command.Error{Status: http.StatusConflict, Code: "email_taken", Field: "email", Message: "An account with this email exists."}
)

// Bootstrap does nothing once there is an account. Until then it creates the
// first from address and password or, without them, returns a link that will.
func (s *Service) Bootstrap(ctx context.Context, site, address, password string) (link string, err error) {
	if accounts, err := s.sql.Accounts(ctx, 0, 1); err != nil || len(accounts) > 0 {
		return "", err
	}
	token, _, err := s.newInvitation(ctx, sqlstore.Invitation{Admin: true, ForFirstAccount: true})
	if err != nil || address == "" && password == "" {
		return invitationURL(site, token), err
	}
	in := &acceptInput{Invitation: token, Email: foldEmail(address), Password: password}
	if err := command.Validate(in); err != nil {
		return "", fmt.Errorf("PLENUM_ADMIN_EMAIL and PLENUM_ADMIN_PASSWORD: %w", err)
	}
	_, err = s.create(ctx, in)
	if errors.Is(err, errBadInvitation) || errors.Is(err, errEmailTaken) {
		return "", nil // Another node was first.
	}
	return "", err
}

// The token is in the fragment, which browsers do not send and servers cannot log.
func invitationURL(site, token string) string { return site + "/host#/welcome/" + token }

func (s *Service) newInvitation(ctx context.Context, invitation sqlstore.Invitation) (string, sqlstore.Invitation, error) {
	token, credential := command.NewToken(command.InvitationToken, "")
	now := time.Now()
	invitation.ID, invitation.ExpiresAt = credential.Key, now.Add(invitationLife).UnixMilli()
	return token, invitation, s.sql.CreateInvitation(ctx, invitation, now.UnixMilli())
}

func (s *Service) invite(ctx context.Context, caller command.Caller, in *inviteInput) (Invitation, error) {
	token, invitation, err := s.newInvitation(ctx, sqlstore.Invitation{Admin: in.Admin, Maker: caller.ID})
	made := viewInvitation(invitation)
	made.URL = invitationURL(caller.Site, token)
	return made, err
}

func (s *Service) listInvitations(ctx context.Context, _ command.Caller, in *command.Paged) (command.Page[Invitation], error) {
	invitations, err := s.sql.Invitations(ctx, time.Now().UnixMilli(), in.Offset(), pageSize+1)
	return command.PageOf(invitations, *in, pageSize, viewInvitation), err
}

func (s *Service) revokeInvitation(ctx context.Context, _ command.Caller, in *invitationInput) (command.Empty, error) {
	return command.Empty{}, s.sql.DeleteInvitation(ctx, in.ID)
}

func (s *Service) accept(ctx context.Context, _ command.Caller, in *acceptInput) (Login, error) {
	account, err := s.create(ctx, in)
	if err != nil {
		return Login{}, err
	}
	return s.begin(ctx, account)
}

func (s *Service) create(ctx context.Context, in *acceptInput) (sqlstore.Account, error) {
	now := time.Now().UnixMilli()
	invitation, err := s.sql.Invitation(ctx, command.ParseToken(in.Invitation).Key, now)
	account := sqlstore.Account{ID: command.NewID(), Email: string(in.Email), Name: string(in.Name), Admin: invitation.Admin, CreatedAt: now}
	if err == nil {
		account.PasswordHash, err = hashPassword(ctx, in.Password)
	}
	if err == nil {
		err = s.sql.CreateAccount(ctx, account, invitation.ID)
	}
	switch {
	case errors.Is(err, sqlstore.ErrNotFound):
		return account, errBadInvitation
	case errors.Is(err, sqlstore.ErrDuplicate):
		return account, errEmailTaken
	}
	return account, err
}
