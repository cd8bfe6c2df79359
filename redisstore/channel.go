package redisstore

import (
	"context"
	"strings"
	"sync"

	"github.com/redis/go-redis/v9"

	"plenum/events"
)

// channel is which rooms the node has phones in.
type channel struct {
	changes sync.Mutex // Keeps SUBSCRIBE and UNSUBSCRIBE in the order that they were decided.
	mu      sync.Mutex
	watched map[string]*watch
}

type watch struct {
	watchers  int
	confirmed chan struct{}
	confirm   func()
}

// Watch has a room's notices published on the bus until stop is called. The
// subscription is in place once confirmed is closed, and is renewed after any
// break. Notices sent during a break are lost: compare cursors to find out.
func (s *Store) Watch(ctx context.Context, room string) (confirmed <-chan struct{}, stop func()) {
	c := &s.channel
	c.changes.Lock()
	defer c.changes.Unlock()
	w := c.count(room, +1)
	if w.watchers == 1 {
		_ = pubsubOf(s).Subscribe(ctx, roomKey(room)) // go-redis remembers the channel even if this fails.
	}
	return w.confirmed, func() {
		c.changes.Lock()
		defer c.changes.Unlock()
		if c.count(room, -1).watchers == 0 {
			_ = pubsubOf(s).Unsubscribe(context.WithoutCancel(ctx), roomKey(room))
		}
	}
}

func (c *channel) count(room string, change int) *watch {
	c.mu.Lock()
	defer c.mu.Unlock()
	w := c.watched[room]
	if w == nil {
		confirmed := make(chan struct{})
		w = &watch{confirmed: confirmed, confirm: sync.OnceFunc(func() { close(confirmed) })}
		c.watched[room] = w
	}
	if w.watchers += change; w.watchers == 0 {
		delete(c.watched, room)
	}
	return w
}

// Relay puts room notices and access changes on the bus until ctx ends.
func (s *Store) Relay(ctx context.Context) {
	incoming := pubsubOf(s).ChannelWithSubscriptions(redis.WithChannelSize(4096))
	for {
		select {
		case received := <-incoming:
			s.relay(received)
		case <-ctx.Done():
			return
		}
	}
}

func (s *Store) relay(received any) {
	switch message := received.(type) {
	case *redis.Subscription:
		s.channel.mu.Lock()
		defer s.channel.mu.Unlock()
		if w := s.channel.watched[roomOfChannel(message.Channel)]; w != nil && message.Kind == "subscribe" {
			w.confirm()
		}
	case *redis.Message:
		switch words := strings.Split(message.Payload, " "); {
		case message.Channel == accessChannel && len(words) == 2:
			events.AccessChanged.Publish(s.bus, events.Access{Room: words[0], Key: words[1]})
		case len(words) == 4:
			events.RoomNotice.Publish(s.bus, events.Notice{
				Loaded: number(words[0]), Rev: number(words[1]),
				Room: roomOfChannel(message.Channel), Event: words[2], ID: words[3],
			})
		}
	}
}

// AnnounceAccess has every node check the matching connections again.
func (s *Store) AnnounceAccess(ctx context.Context, access events.Access) error {
	return redisOf(s).Publish(ctx, accessChannel, access.Room+" "+access.Key).Err()
}

// Cursor reads how far a room's history has come.
func (s *Store) Cursor(ctx context.Context, room string) (events.Cursor, error) {
	return s.streamCursor(ctx, room, "rev")
}
