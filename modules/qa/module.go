// Package qa is the audience's questions.
package qa

import (
	"plenum/modules/command"
	"plenum/modules/room"
	"plenum/redisstore"
)

// Service is the qa module.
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
