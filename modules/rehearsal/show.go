package rehearsal

import (
	"context"
	"math/rand/v2"
	"time"

	"github.com/tidwall/gjson"
	"golang.org/x/sync/errgroup"

	"plenum/internal/client"
	"plenum/internal/hall"
)

// itemsAtOnce bounds what the audience answers at one time.
const itemsAtOnce = 8

// show is the dashboard's rehearsal: a co-host who plays a tour, and an audience.
// The presenter may close, delete or switch off anything, so refusals are passed over.
type show struct {
	script
	room, code, token string
	quizSet           string
	size              int
	scene             time.Duration

	host   *client.Socket
	phones hall.Hall
}

// play returns when the room or ctx ends.
func (s *show) play(ctx context.Context, node client.Client) (err error) {
	ctx, end := context.WithCancel(ctx)
	defer end()
	s.phones, err = hall.Seat(ctx, node, s.code, s.size, s.name, func(int) {})
	defer s.phones.Close()
	if len(s.phones) == 0 {
		return err
	}

	var acting errgroup.Group
	acting.SetLimit(itemsAtOnce)
	node.Token = s.token
	s.host, err = node.Connect(ctx, s.room, func(event client.Event) {
		if event.Type == "room.ended" {
			end()
		} else if command, answer := s.answerTo(event); answer != nil {
			acting.TryGo(func() error { s.everyone(ctx, s.scene/2, command, answer); return nil })
		}
	})
	if err != nil {
		return err
	}
	if s.host.Snapshot.Get("room.status").Str == "live" {
		acting.TryGo(func() error { s.tour(ctx); return nil })
		acting.TryGo(func() error { s.chatter(ctx); return nil })
		select {
		case <-ctx.Done():
		case <-s.host.Closed():
		}
	}
	end()
	s.host.Close()
	return acting.Wait()
}

// everyone has each phone send a command, at a moment of its own within a time.
func (s *show) everyone(ctx context.Context, within time.Duration, command string, data func() client.Body) {
	_, _ = s.phones.Try(ctx, len(s.phones), func(ctx context.Context, phone *hall.Phone) error {
		if pause(ctx, rand.N(within)) {
			send(ctx, phone.Socket, command, data())
		}
		return nil
	})
}

func (s *show) tour(ctx context.Context) {
	seconds := int(s.scene.Seconds())
	for _, poll := range []client.Body{
		{"title": s.pollTitle, "options": s.pollOptions},
		{"title": s.cloudTitle, "kind": "words"},
	} {
		poll["open"] = true
		opened := send(ctx, s.host, "poll.create", poll)
		pause(ctx, s.scene)
		send(ctx, s.host, "poll.close", client.Body{"id": opened.Get("id").Str})
	}

	top := send(ctx, s.host, "qa.list", nil).Get("items.0.id").Str
	send(ctx, s.host, "qa.spotlight", client.Body{"question": top})
	pause(ctx, s.scene)
	send(ctx, s.host, "qa.spotlight", client.Body{"question": ""})

	quiz := send(ctx, s.host, "quiz.create", client.Body{"quizSet": s.quizSet, "streaks": true, "leadSeconds": seconds / 4, "resultSeconds": max(1, seconds/2)})
	pause(ctx, s.scene/4)
	send(ctx, s.host, "quiz.start", client.Body{"id": quiz.Get("id").Str})
}

// chatter asks the audience's questions during the first two scenes, and then goes on upvoting and reacting.
func (s *show) chatter(ctx context.Context) {
	const turnsPerQuestion = 8
	var asked []string
	for turn := 0; pause(ctx, max(s.scene/40, 100*time.Millisecond)); turn++ {
		someone := pick(s.phones).Socket
		if next := turn / turnsPerQuestion; turn%turnsPerQuestion == 0 && next < len(s.questions) {
			asked = append(asked, send(ctx, someone, "qa.ask", client.Body{"text": s.questions[next], "named": next%2 == 0}).Get("id").Str)
		} else if turn%4 == 1 {
			send(ctx, someone, "reaction.send", client.Body{"kind": favour([]string{"clap", "love", "like", "laugh", "wow"})})
		} else if turn < 400 {
			send(ctx, someone, "qa.upvote", client.Body{"id": favour(asked)})
		}
	}
}

// send gives nothing if the command is refused.
func send(ctx context.Context, socket *client.Socket, command string, data client.Body) gjson.Result {
	reply, err := socket.Call(ctx, command, data)
	if err != nil {
		return gjson.Result{}
	}
	return reply
}

// pause reports whether the show goes on.
func pause(ctx context.Context, length time.Duration) bool {
	select {
	case <-time.After(length):
		return true
	case <-ctx.Done():
		return false
	}
}
