package account

import (
	"context"
	"errors"

	"plenum/modules/command"
	"plenum/sqlstore"
)

var (
	errLastAdmin  = command.Conflict("last_admin", "The last administrator cannot be deleted. Invite another first.")
	errOwnAccount = command.Conflict("own_account", "Delete your own account on its page, which asks for your password.")
)

func (s *Service) close(ctx context.Context, caller command.Caller, in *closeInput) (command.Empty, error) {
	if _, err := s.confirm(ctx, caller, "password", in.Password); err != nil {
		return command.Empty{}, err
	}
	if err := s.erase(ctx, caller.ID); err != nil {
		return command.Empty{}, err
	}
	// A session whose account is gone is deleted at its next use, so this one is used now.
	if _, err := s.sessions.Resume(ctx, caller.Key); !errors.Is(err, command.ErrUnauthorized) {
		return command.Empty{}, err
	}
	return command.Empty{}, nil
}

func (s *Service) delete(ctx context.Context, caller command.Caller, in *deleteInput) (command.Empty, error) {
	if in.ID == caller.ID {
		return command.Empty{}, errOwnAccount
	}
	if _, err := s.sql.Account(ctx, in.ID); errors.Is(err, sqlstore.ErrNotFound) {
		return command.Empty{}, command.NotFound("account")
	} else if err != nil {
		return command.Empty{}, err
	}
	return command.Empty{}, s.erase(ctx, in.ID)
}

func (s *Service) erase(ctx context.Context, id string) error {
	rooms, err := s.sql.RoomIDs(ctx, id)
	if err == nil {
		err = s.sql.CheckDeletable(ctx, id) // Here too, so that a refusal ends no run.
	}
	if err == nil {
		err = s.rooms.Delete(ctx, rooms, func() ([]string, error) { return s.sql.DeleteAccount(ctx, id) })
	}
	if errors.Is(err, sqlstore.ErrLastAdmin) {
		return errLastAdmin
	} else if err != nil {
		return err
	}
	return s.sessions.Recheck(ctx)
}
