// Package points is points for taking part.
package points

import (
	"plenum/events"
	"plenum/modules/command"
)

// Module lists the commands and events.
func (s *Service) Module() command.Module {
	return command.Module{
		Commands: []command.Command{
			command.New("points.list", "GET /rooms/:id/points", command.Host, s.list, "List everyone's points, the highest first."),
		},
		Broadcasts: []command.Broadcast{
			command.Event("points.changed", command.Everyone, command.Paced, s.read, "The top three or your own points changed."),
		},
		Parts:     []command.Projection{command.Part("points", s.readSettled).WhenUsed()},
		Recorders: []command.Recorder{{Kind: Kind, Read: s.record}},
		Hears:     []events.Subscription{events.Closed("poll").Work(s.closed), events.Closed("question").Work(s.closed)},
		EndRun:    s.settle,
	}
}
