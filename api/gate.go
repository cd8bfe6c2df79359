package api

import (
	"context"
	"time"

	"plenum/modules/command"
	"plenum/modules/room"
)

// gate decides who may run a command, over either transport.
type gate struct {
	rooms *room.Service
	// Limits count for each token, because a hall is one address.
	seatRequests  *command.Throttle
	staffRequests *command.Throttle
}

func newGate(rooms *room.Service) gate {
	return gate{
		rooms:         rooms,
		seatRequests:  command.NewThrottle(300, 20*time.Millisecond),
		staffRequests: command.NewThrottle(10_000, 500*time.Microsecond),
	}
}

func (g gate) requestsOf(caller command.Caller) *command.Throttle {
	if caller.Kind == command.SeatToken {
		return g.seatRequests
	}
	return g.staffRequests
}

func (g gate) throttle(caller command.Caller) error {
	if !g.requestsOf(caller).Take(caller.Key) {
		return command.ErrRateLimited
	}
	return nil
}

// admit checks the caller's token against the access that is asked, in the room that the input names.
func (g gate) admit(ctx context.Context, caller command.Caller, access command.Role, input any) (command.Caller, error) {
	if access == command.Anyone {
		return caller, nil
	}
	if caller.Key == "" {
		return caller, command.ErrUnauthorized
	}
	if err := g.throttle(caller); err != nil {
		return caller, err
	}
	var roomID string
	if scoped, ok := input.(command.Scoped); ok {
		if roomID = scoped.RoomID(); !command.IsID(roomID) {
			return caller, room.ErrNotFound
		}
	}
	caller, err := g.rooms.Identify(ctx, caller, roomID)
	if err == nil && !caller.Role.Is(access) {
		err = command.ErrForbidden
	}
	return caller, err
}
