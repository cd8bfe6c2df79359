// Package points is points for taking part.
package points

import (
	"plenum/modules/command"
	"plenum/modules/room"
	"plenum/redisstore"
)

// Service is the points module.
type Service struct {
	live  *redisstore.Store
	rooms *room.Service
}

// New makes the module.
func New(live *redisstore.Store, rooms *room.Service) *Service {
	return &Service{live: live, rooms: rooms}
}

// Module lists the commands and events.
func (s *Service) Module() command.Module {
	return command.Module{
		Commands: []command.Command{
			command.New("points.list", "GET /rooms/:id/points", command.Host, s.list, "List everyone's points, the highest first."),
		},
		Broadcasts: []command.Broadcast{
			command.Event("points.changed", command.Everyone, command.Paced, s.read, "The top three or your own points changed."),
		},
		Parts:     []command.Projection{command.Part("points", s.readSettled)},
		Recorders: []command.Recorder{{Kind: Kind, Read: s.record}},
	}
}
