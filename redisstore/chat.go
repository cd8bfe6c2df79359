package redisstore

import (
	"context"
	"strings"

	"plenum/events"
)

// ChatKept is how many messages a room keeps.
const ChatKept = 1000

var (
	sendChatScript   = script("chat_send", "voice_shared", "points_shared")
	deleteChatScript = script("chat_delete", "voice_shared")
)

// ChatMessage is a message. Participant is empty if staff wrote it.
type ChatMessage struct {
	ID, Participant, Text string
	// The store fills in the rest. Rev is when it was sent or deleted.
	Seq, Rev, At        int64
	Eliminated, Deleted bool
}

// SendChat appends a batch. A message whose ID is still kept is taken and changes nothing.
func (s *Store) SendChat(ctx context.Context, room string, messages []ChatMessage) ([]Verdict, error) {
	call := chatReward.with(step{
		script: sendChatScript, room: room, args: named{"intake": chatIntake, "keep": ChatKept},
		keys: chatIntake.keys(room, chatKey(room), chatIDsKey(room), eliminatedKey(room)),
	})
	for _, message := range messages {
		call.rows = append(call.rows, message.Participant, message.ID, message.Text)
	}
	return s.runRows(ctx, call)
}

// DeleteChat erases a message. It refuses with ErrNotLive or ErrMissing.
func (s *Store) DeleteChat(ctx context.Context, room, id string) error {
	return s.do(ctx, step{script: deleteChatScript, room: room, keys: []string{chatKey(room)}, args: named{"id": id}})
}

// ChatCursor reads how far a room's chat has come. Its Rev is 0 until someone writes.
func (s *Store) ChatCursor(ctx context.Context, room string) (events.Cursor, error) {
	return s.streamCursor(ctx, room, "chatRev")
}

// Chat reads the kept messages, the oldest first.
func (s *Store) Chat(ctx context.Context, room string) ([]ChatMessage, error) {
	stored, err := redisOf(s).LRange(ctx, chatKey(room), 0, -1).Result()
	messages := make([]ChatMessage, len(stored))
	for i, text := range stored {
		parts := strings.SplitN(text, " ", 7)
		messages[i] = ChatMessage{
			ID: parts[0], Seq: number(parts[1]), Rev: number(parts[2]), At: number(parts[3]),
			Eliminated: parts[4] == "eliminated", Deleted: parts[4] == "deleted", Participant: parts[5], Text: parts[6],
		}
	}
	return messages, err
}
