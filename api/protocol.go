package api

import (
	"context"
	"encoding/json/jsontext"
	"net/http"
	"reflect"

	"plenum/api/hub"
	"plenum/modules/command"
)

// Request is a frame from a client.
type Request struct {
	// ID is any JSON value. It is only echoed, as "re".
	ID jsontext.Value `json:"id,omitzero"`
	// Type is hello, ping or the name of a command.
	Type string         `json:"type"`
	Data jsontext.Value `json:"data,omitzero"`
}

// Hello is a socket's first request. Its reply is a snapshot.
type Hello struct {
	Token string `json:"token" validate:"required,max=200"`
	// Room may be left out with a token that is bound to one.
	Room string `json:"room,omitzero"`
}

// RoomID implements command.Scoped.
func (h *Hello) RoomID() string { return h.Room }

var (
	errNoHello     = command.Refuse(http.StatusUnauthorized, "unauthorized", "Send hello first.")
	errSecondHello = command.Conflict("already_connected", "This socket is in a room. Open another for another room.")
	errUnknownType = &command.Error{Status: http.StatusBadRequest, Code: "unknown_type", Field: "type", Message: "There is no such command on the socket."}

	replyHead, replyData, replyError, replyEnd = []byte(`{"re":`), []byte(`,"data":`), []byte(`,"error":`), []byte(`}`)
	nullJSON, emptyJSON                        = []byte(`null`), []byte(`{}`)
)

// handle starts on one request, and must not block. Every path ends in one call of reply.
func (s *socket) handle(frame []byte) {
	var request Request
	err := command.Decode(frame, &request)
	if s.requestID = request.ID; len(request.ID) == 0 {
		s.requestID = nullJSON
	}
	cmd := s.server.commands[request.Type]
	switch {
	case err != nil:
		s.reply(nil, err)
	case s.closing.Load():
		s.reply(nil, command.ErrUnavailable) // Only frees the socket: nothing is sent after a close.
	case request.Type == "hello":
		go s.hello(request.Data)
	case request.Type == "ping":
		s.reply(hub.Heartbeat{Now: s.server.gate.rooms.Now()}, s.server.gate.throttle(s.caller))
	case cmd == nil || cmd.HTTPOnly():
		s.reply(nil, errUnknownType)
	case s.member == nil:
		s.reply(nil, errNoHello)
	default:
		s.run(cmd, request.Data)
	}
}

func (s *socket) run(cmd *served, data []byte) {
	input := reflect.New(cmd.Input).Interface()
	if inRoom, ok := input.(interface{ DefaultRoom(string) }); ok {
		inRoom.DefaultRoom(s.room)
	}
	if err := command.Decode(data, input); err != nil {
		s.reply(nil, err)
		return
	}
	// The hello settled who this is, and a queued command's script checks that the seat still exists.
	if scoped, ok := input.(command.Scoped); ok && cmd.Queued && scoped.RoomID() == s.room && s.caller.Role.Is(cmd.Access&command.Participant) {
		if !s.requests.Allow() {
			s.reply(nil, command.ErrRateLimited)
		} else {
			cmd.call(context.Background(), s.caller, input, s.reply)
		}
		return
	}
	go func() {
		ctx, cancel := context.WithTimeout(context.Background(), requestTimeout)
		defer cancel()
		if caller, err := s.server.gate.admit(ctx, s.caller, cmd.Access, input); err != nil {
			s.reply(nil, err)
		} else {
			cmd.call(ctx, caller, input, s.reply)
		}
	}()
}

func (s *socket) hello(data []byte) {
	if err := s.enter(data); err != nil {
		s.reply(nil, err)
	}
}

// enter puts the socket in its room's feed, which then calls Welcome.
func (s *socket) enter(data []byte) error {
	if s.member != nil {
		return errSecondHello
	}
	var hello Hello
	if err := command.Decode(data, &hello); err != nil {
		return err
	}
	caller := s.caller
	if caller.Credential = command.ParseToken(hello.Token); hello.Room == "" {
		hello.Room = caller.Room
	}
	ctx, cancel := context.WithTimeout(context.Background(), requestTimeout)
	defer cancel()
	caller, err := s.server.gate.admit(ctx, caller, command.Everyone, &hello)
	if err != nil {
		return err
	}
	s.caller, s.room = caller, hello.Room
	return s.server.hub.Join(hello.Room, caller, s)
}

// Welcome implements hub.Sink.
func (s *socket) Welcome(member *hub.Member, err error, snapshot ...[]byte) {
	if err != nil {
		s.reply(nil, err)
		return
	}
	s.member, s.requests = member, s.server.gate.requestsOf(s.caller).Hold(s.caller.Key)
	s.answer(replyData, snapshot...)
}

func (s *socket) reply(output any, err error) {
	var text []byte
	if err == nil {
		text, err = encode(output)
	}
	if err != nil {
		text, _ = command.Encode(refusalOf(err))
		s.answer(replyError, text)
		return
	}
	s.answer(replyData, text)
}

func (s *socket) answer(field []byte, value ...[]byte) {
	pieces := append(make([][]byte, 0, 8), replyHead, s.requestID, field)
	s.Send(append(append(pieces, value...), replyEnd)...)
	s.requestID = nil
	s.busy.Unlock()
}
