// Package reaction is reactions and raised hands.
package reaction

import (
	"plenum/modules/command"
	"plenum/modules/room"
	"plenum/redisstore"
)

// Service is the reaction module.
type Service struct {
	live  *redisstore.Store
	rooms *room.Service
}

// New makes the module.
func New(live *redisstore.Store, rooms *room.Service) *Service {
	return &Service{live: live, rooms: rooms}
}

// Module lists the commands and events.
func (s *Service) Module() command.Module { return command.Module{} }
