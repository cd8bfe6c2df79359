package room

import (
	"context"
	"time"

	"plenum/modules/command"
	"plenum/redisstore"
)

const (
	rehearsalLife = time.Hour
	maxRehearsals = 3
)

var errTooManyRehearsals = command.Conflict("too_many_rehearsals", "You have three rehearsals going on. End one first.")

func (s *Service) checkRehearsals(ctx context.Context, owner string) error {
	count, err := s.sql.CountRehearsals(ctx, owner)
	if err == nil && count >= maxRehearsals {
		return errTooManyRehearsals
	}
	return err
}

// Rehearse makes a rehearsal room, and a co-host's token to run it with.
func (s *Service) Rehearse(ctx context.Context, caller command.Caller, title command.Text) (View, string, error) {
	text, err := command.Encode(title)
	if err != nil {
		return View{}, "", err
	}
	made, err := s.create(ctx, caller, &createInput{Settings: command.Patch[Settings]{"title": text}, Rehearsal: true})
	if err != nil {
		return View{}, "", err
	}
	caller.Role |= command.Owner
	grant, err := s.createGrant(ctx, caller, &grantInput{Room: made.ID, Role: redisstore.CoHost, Label: title})
	return made, grant.Token, err
}

// Discard deletes a room with all that is kept of it.
func (s *Service) Discard(ctx context.Context, id string) error {
	_, err := s.delete(ctx, command.Caller{}, &command.InRoom{Room: id})
	return err
}

// DiscardSpentRehearsals deletes those that have ended or are an hour old.
func (s *Service) DiscardSpentRehearsals(ctx context.Context) error {
	rooms, err := s.sql.SpentRehearsals(ctx, s.live.Now()-rehearsalLife.Milliseconds())
	for i := 0; err == nil && i < len(rooms); i++ {
		err = s.Discard(ctx, rooms[i])
	}
	return err
}
