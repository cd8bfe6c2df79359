package quiz

import (
	"context"

	"plenum/events"
	"plenum/modules/command"
	"plenum/modules/library"
	"plenum/modules/room"
	"plenum/redisstore"
)

// Service is the quiz module.
type Service struct {
	live  *redisstore.Store
	bus   *events.Bus
	rooms *room.Service
	sets  *library.Service
}

// New makes the module.
func New(live *redisstore.Store, bus *events.Bus, rooms *room.Service, sets *library.Service) *Service {
	return &Service{live: live, bus: bus, rooms: rooms, sets: sets}
}

var errPending = command.Refuse(501, "not_implemented", "The game cannot be played yet.")

func (s *Service) create(context.Context, command.Caller, *createInput) (out Shown, err error) {
	return out, errPending
}
func (s *Service) standings(context.Context, command.Caller, *standingsInput) (out command.Page[Place], err error) {
	return out, errPending
}
func (s *Service) get(context.Context, command.Caller, *command.OnItem) (out Shown, err error) {
	return out, errPending
}
func (s *Service) start(context.Context, command.Caller, *command.OnItem) (out Shown, err error) {
	return out, errPending
}
func (s *Service) pause(context.Context, command.Caller, *command.OnItem) (out Shown, err error) {
	return out, errPending
}
func (s *Service) resume(context.Context, command.Caller, *command.OnItem) (out Shown, err error) {
	return out, errPending
}
func (s *Service) finish(context.Context, command.Caller, *command.OnItem) (out Shown, err error) {
	return out, errPending
}
func (s *Service) advance(context.Context, command.Caller, *stepInput) (out Shown, err error) {
	return out, errPending
}
func (s *Service) skip(context.Context, command.Caller, *stepInput) (out Shown, err error) {
	return out, errPending
}
func (s *Service) extend(context.Context, command.Caller, *extendInput) (out Shown, err error) {
	return out, errPending
}
func (s *Service) dismiss(context.Context, command.Caller, *command.OnItem) (out command.Empty, err error) {
	return out, errPending
}
func (s *Service) handOver(context.Context, command.Caller, *runnerInput) (out Shown, err error) {
	return out, errPending
}
func (s *Service) publicRooms(context.Context, command.Caller, *command.Paged) (out command.Page[PublicRoom], err error) {
	return out, errPending
}
func (s *Service) answer(_ command.Caller, _ *answerInput, done func(Receipt, error)) {
	done(Receipt{}, errPending)
}
func (s *Service) move(_ command.Caller, _ *moveInput, done func(Spot, error)) {
	done(Spot{}, errPending)
}
func (s *Service) powerUp(_ command.Caller, _ *powerUpInput, done func(Own, error)) {
	done(Own{}, errPending)
}
func (s *Service) readGame(context.Context, command.Query) (view command.View[View, Own], err error) {
	return view, nil
}
func (s *Service) readCurrent(context.Context, command.Query) (view command.View[*View, Own], err error) {
	return view, nil
}
func readDismissed(context.Context, command.Query) (view command.View[Dismissed, command.Empty], err error) {
	return view, nil
}
func (s *Service) readTally(context.Context, command.Query) (view command.View[Tally, command.Empty], err error) {
	return view, nil
}
func (s *Service) readMoves(context.Context, command.Query) (view command.View[Floor, OwnFloor], err error) {
	return view, nil
}
func (s *Service) readFloor(context.Context, command.Query) (view command.View[*Floor, OwnFloor], err error) {
	return view, nil
}
