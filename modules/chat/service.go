package chat

import (
	"cmp"
	"context"
	"encoding/hex"
	"errors"

	"plenum/events"
	"plenum/modules/command"
	"plenum/modules/intake"
	"plenum/modules/room"
	"plenum/redisstore"
)

var refusals = intake.Refusals{redisstore.ErrOff: command.Conflict("chat_off", "The host has not turned chat on.")}

// log is a node's copy of a room's chat.
type log struct {
	events.Cursor
	messages []redisstore.ChatMessage
}

// Service is the chat module.
type Service struct {
	live  *redisstore.Store
	logs  *intake.Copies[log]
	sends *intake.Queue[redisstore.ChatMessage]
}

// New makes the module.
func New(live *redisstore.Store) *Service {
	s := &Service{live: live, sends: intake.NewQueue(live.SendChat, refusals)}
	s.logs = intake.NewCopies(s.refresh)
	return s
}

func (s *Service) refresh(ctx context.Context, room string, old *log) (*log, error) {
	cursor, err := s.live.ChatCursor(ctx, room)
	if err != nil || cursor.Rev == 0 {
		return nil, err
	}
	if old != nil && old.Cursor == cursor {
		return old, nil
	}
	messages, err := s.live.Chat(ctx, room) // Read second, so it is at least as new as the cursor says.
	return &log{cursor, messages}, err
}

// compose takes the ID from the sender's key, which is how the script knows a retry.
func compose(caller command.Caller, in *sendInput) redisstore.ChatMessage {
	digest := command.Digest(caller.ID + cmp.Or(in.Key, command.NewID()))
	message := redisstore.ChatMessage{ID: in.Room + "." + hex.EncodeToString([]byte(digest[:10])), Text: string(in.Text)}
	if !caller.Role.Is(command.Moderators) {
		message.Participant = caller.ID
	}
	return message
}

func (s *Service) send(caller command.Caller, in *sendInput, done func(Sent, error)) {
	message := compose(caller, in)
	s.sends.Add(in.Room, message, func(_ string, err error) { done(Sent{message.ID}, err) })
}

func (s *Service) announce(ctx context.Context, caller command.Caller, in *sendInput) (Sent, error) {
	message := compose(caller, in)
	_, err := s.sends.Do(ctx, in.Room, message)
	return Sent{message.ID}, err
}

func (s *Service) delete(ctx context.Context, _ command.Caller, in *command.OnItem) (command.Empty, error) {
	err := s.live.DeleteChat(ctx, in.RoomID(), in.ID)
	if errors.Is(err, redisstore.ErrMissing) {
		return command.Empty{}, command.NotFound("message")
	}
	return command.Empty{}, room.Explain(err)
}
