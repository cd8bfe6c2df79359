// Package quiz is the game.
package quiz

import (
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

// Module lists the commands and events.
func (s *Service) Module() command.Module { return command.Module{} }
