// Package room keeps rooms and their runs, and decides who is what in them.
package room

import (
	"plenum/events"
	"plenum/modules/command"
	"plenum/redisstore"
)

// Module lists the commands, the events heard and the events sent.
func (s *Service) Module() command.Module {
	const owner, host, moderators = command.Owner, command.Host, command.Moderators
	const staff, everyone = command.Staff, command.Everyone
	const person = "/rooms/:id/participants/:participant"
	return command.Module{
		Commands: []command.Command{
			command.New("room.create", "POST /rooms", command.Account, s.create, "Create a room and start its first run."),
			command.New("room.list", "GET /rooms", command.Account, s.list, "List your rooms, newest first."),
			command.New("room.get", "GET /rooms/:id", everyone, s.get, "Read a room."),
			command.New("room.edit", "PATCH /rooms/:id", host, s.edit, "Change the settings that are given."),
			command.New("room.delete", "DELETE /rooms/:id", owner, s.delete, "Delete a room with its drafts and results."),
			command.New("room.start", "POST /rooms/:id/start", host, s.start, "Start the next run, with the same code."),
			command.New("room.end", "POST /rooms/:id/end", host, s.end, "Close what is open, save the results and free the seats."),
			command.New("room.stage", "PUT /rooms/:id/stage", host, s.stage, "Choose what the projector shows."),
			command.New("room.link", "GET /rooms/:id/link", staff, s.link, "Give the link that the QR code carries."),
			command.New("room.join", "POST /join", command.Anyone, s.join, "Take a seat in a room."),
			command.New("room.rename", "PUT /rooms/:id/name", command.Participant, s.rename, "Change your name."),
			command.New("room.participants", "GET /rooms/:id/participants", moderators, s.participants, "List who has a seat or is banned, those online first."),
			command.New("room.control", "PATCH /rooms/:id/controls", moderators, s.control, "Blank the projector, pause intake or set slow mode."),
			command.New("participant.rename", "PUT "+person+"/name", moderators, s.renameOther, "Give someone a name that they cannot change."),
			command.New("participant.mute", "PUT "+person+"/muted", moderators, s.restrict(redisstore.Muted, true), "Refuse someone's words. They can still vote."),
			command.New("participant.unmute", "DELETE "+person+"/muted", moderators, s.restrict(redisstore.Muted, false), "Lift a mute."),
			command.New("participant.remove", "DELETE "+person, moderators, s.remove, "Take away someone's seat. They may join again, but stay muted or eliminated."),
			command.New("participant.ban", "PUT "+person+"/banned", moderators, s.ban, "Take away someone's seat, and refuse their device for the rest of the run."),
			command.New("participant.unban", "DELETE "+person+"/banned", moderators, s.restrict(redisstore.Banned, false), "Lift a ban."),
			command.New("grant.create", "POST /rooms/:id/grants", host, s.createGrant, "Make a revocable token for one role in the room. A co-host can make only display links."),
			command.New("grant.list", "GET /rooms/:id/grants", owner, s.listGrants, "List the room's grants."),
			command.New("grant.delete", "DELETE /grants/:id", owner, s.revokeGrant, "Revoke a grant, with any display links that its holder made, and close their sockets."),
		},
		Hears: []events.Subscription{
			events.Expired(redisstore.KindRoom).Work(s.putAwayIfIdle),
		},
		Broadcasts: []command.Broadcast{
			command.Event("room.updated", everyone, command.AtOnce, s.read, "The settings or controls changed."),
			command.Event("room.seat", moderators|command.Participant, command.AtOnce, s.readSeat, "Someone's name or mute changed. Of the participants only they are told."),
			command.Event("room.staged", staff, command.AtOnce, s.read, "The projector is to show something else."),
			command.Event("room.presence", everyone, command.Leisurely, s.read, "The head count changed."),
			command.Event("room.started", staff, command.Afresh, s.read, "A run began. A snapshot follows."),
			command.Event("room.ended", everyone, command.Afresh, s.read, "The run ended. Participants are disconnected; the rest get a snapshot."),
		},
		Parts:     []command.Projection{command.Part("room", s.readWithSeats)},
		Recorders: []command.Recorder{{Kind: redisstore.KindRoom, Read: s.record}},
	}
}
