package hall

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"sync"

	"github.com/tidwall/gjson"

	"plenum/internal/client"
)

const snapshotEvent = "room.snapshot"

// Phone is one participant. It keeps only the latest event of each type, so its memory is bounded.
type Phone struct {
	client.Client
	Number int
	Room   string
	Socket *client.Socket

	mu     sync.Mutex
	latest map[string]client.Event
	heard  chan struct{}
}

func newPhone(number int, server client.Client) *Phone {
	return &Phone{Client: server, Number: number, latest: map[string]client.Event{}, heard: make(chan struct{}, 1)}
}

func (p *Phone) connect(ctx context.Context) (err error) {
	p.Socket, err = p.Connect(ctx, p.Room, p.hear)
	return err
}

func (p *Phone) hear(event client.Event) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.latest[event.Type] = event
	select {
	case p.heard <- struct{}{}:
	default:
	}
}

// Vote votes over the socket.
func (p *Phone) Vote(ctx context.Context, poll string, choices ...int) error {
	_, err := p.Socket.Call(ctx, "poll.vote", client.Body{"poll": poll, "choices": choices})
	return err
}

// Await waits until the latest event of some type matches. The reply to hello counts as a snapshot.
func (p *Phone) Await(ctx context.Context, matches func(client.Event) bool) error {
	for hello := (client.Event{Type: snapshotEvent, Data: p.Socket.Snapshot}); !matches(hello) && !p.has(matches); {
		select {
		case <-p.heard:
		case <-p.Socket.Closed():
			if !p.has(matches) {
				return fmt.Errorf("the socket closed with code %d", p.Socket.CloseCode())
			}
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	return nil
}

func (p *Phone) has(matches func(client.Event) bool) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	return slices.ContainsFunc(slices.Collect(maps.Values(p.latest)), matches)
}

// ShowsPoll matches any event, tally or snapshot in which a field of the poll has this JSON value.
func ShowsPoll(id, field, value string) func(client.Event) bool {
	inSnapshot := fmt.Sprintf("polls.#(id==%q)", id)
	return func(event client.Event) bool {
		var poll gjson.Result
		if event.Type == snapshotEvent {
			poll = event.Data.Get(inSnapshot)
		} else if event.Data.Get("id").Str == id || event.Data.Get("poll").Str == id {
			poll = event.Data
		}
		return poll.Get(field).Raw == value
	}
}
