// Package session keeps who is logged in, their API tokens, who is online, and on which node.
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
			command.New("session.delete", "DELETE /sessions/current", command.Login|command.Participant, s.logOut,
				"Log out, or give up a seat. The token stops working and its sockets close."),
			command.New("session.list", "GET /sessions", command.Admin, s.listOnline,
				"List who is connected to a live room, and through which node."),
			command.New("token.create", "POST /tokens", command.Login, s.createToken,
				"Make a personal API token. It lasts until it is revoked or your password changes."),
			command.New("token.list", "GET /tokens", command.Login, s.listTokens, "List your API tokens."),
			command.New("token.delete", "DELETE /tokens/:id", command.Login, s.revokeToken, "Revoke an API token and close its sockets."),
		},
		Hears: []events.Subscription{
			events.Expired(redisstore.KindPresence).Work(s.reap),
		},
	}
}
