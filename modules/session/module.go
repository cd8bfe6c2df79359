// Package session keeps who is logged in, who is online, and on which node.
package session

import (
	"plenum/events"
	"plenum/modules/command"
	"plenum/redisstore"
)

// Module lists the commands and the events heard.
func (s *Service) Module() command.Module {
	return command.Module{
		Commands: []command.Command{
			command.New("session.delete", "DELETE /sessions/current", command.Account|command.Participant, s.logOut,
				"Log out, or give up a seat. The token stops working and its sockets close."),
			command.New("session.list", "GET /sessions", command.Admin, s.listOnline,
				"List who is connected to a live room, and through which node."),
		},
		Hears: []events.Subscription{
			events.Expired(redisstore.KindPresence).Work(s.reap),
		},
	}
}
