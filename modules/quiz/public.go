package quiz

import (
	"context"
	"errors"

	"plenum/modules/command"
	"plenum/redisstore"
)

// PublicRoom is an open room that anyone may find.
type PublicRoom struct {
	ID    string `json:"id"`
	Code  string `json:"code"`
	Title string `json:"title"`
	// Mode, Phase and Arena are those of its game, if one is waiting or going on.
	Mode  Mode   `json:"mode,omitzero"  validate:"omitempty,oneof=ranking survival"`
	Phase string `json:"phase,omitzero" validate:"omitempty,oneof=lobby lead question result"`
	Arena bool   `json:"arena,omitzero"`
	// Online counts those who are connected, and Seats those who have joined.
	Online int `json:"online"`
	Seats  int `json:"seats"`
	// Locked says that joining needs a passcode.
	Locked bool `json:"locked"`
}

func (s *Service) publicRooms(ctx context.Context, _ command.Caller, in *command.Paged) (command.Page[PublicRoom], error) {
	rooms, err := s.rooms.Public(ctx, *in)
	page := command.Page[PublicRoom]{Next: rooms.Next}
	if err != nil {
		return page, err
	}
	for _, found := range rooms.Items {
		listed := PublicRoom{ID: found.ID, Code: found.Code, Title: string(found.Title), Online: found.Online, Seats: found.Seats, Locked: found.Passcode != ""}
		game, spec, err := s.onScreens(ctx, found.ID)
		if err != nil && !errors.Is(err, redisstore.ErrMissing) {
			return page, err
		}
		if err == nil && game.Phase != redisstore.PhaseFinished {
			listed.Mode, listed.Arena, listed.Phase = spec.Settings.Mode, spec.Settings.Arena, shownPhase(game)
		}
		page.Items = append(page.Items, listed)
	}
	return page, nil
}

// onScreens is find for the game that a room shows.
func (s *Service) onScreens(ctx context.Context, roomID string) (redisstore.Game, *spec, error) {
	id, err := s.shownID(ctx, roomID)
	if err != nil {
		return redisstore.Game{}, nil, err
	}
	return s.find(ctx, id)
}
