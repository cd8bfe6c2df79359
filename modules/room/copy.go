package room

import (
	"cmp"
	"context"
	"errors"

	"plenum/modules/command"
	"plenum/redisstore"
)

// Copy makes a room with another's settings, and has fill put the drafts in it. It
// has a code of its own, no links and no runs behind it, and is not listed in public.
func (s *Service) Copy(ctx context.Context, caller command.Caller, id string, title command.Text,
	fill func(room string, drafts []redisstore.Draft) error,
) (View, error) {
	original, err := s.Find(ctx, id)
	if err != nil {
		return View{}, err
	}
	drafts, err := s.presentDrafts(ctx, id)
	if err != nil {
		return View{}, err
	}
	original.Title, original.Public = cmp.Or(title, original.Title), false
	settings, err := command.Encode(original.Settings)
	if err != nil {
		return View{}, err
	}
	var in createInput
	if err := command.Decode(settings, &in); err != nil {
		return View{}, err
	}
	made, err := s.create(ctx, caller, &in)
	if err != nil {
		return View{}, err
	}
	if err := fill(made.ID, drafts); err != nil {
		_, undoErr := s.delete(ctx, caller, &command.InRoom{Room: made.ID})
		return View{}, cmp.Or(undoErr, err)
	}
	return made, nil
}

// presentDrafts prefers Redis, which SQL may be behind.
func (s *Service) presentDrafts(ctx context.Context, id string) ([]redisstore.Draft, error) {
	refs, err := s.live.Agenda(ctx, id)
	if errors.Is(err, redisstore.ErrNoRoom) {
		return s.Drafts(ctx, id)
	} else if err != nil {
		return nil, err
	}
	items, err := s.live.Items(ctx, refs...)
	return redisstore.DraftsAmong(items), err
}
