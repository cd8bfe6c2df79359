// Package redisstore holds the live state of rooms: the keys, one Lua script
// for each atomic step, the timers and the room channel.
//
// go-redis repeats a command whose reply was lost, so every script is safe to run twice.
package redisstore

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"strconv"
	"time"

	"github.com/redis/go-redis/v9"

	"plenum/events"
	"plenum/redisstore/embedded"
)

// Store is one node's access to the live state.
type Store struct {
	client  any // See redisOf.
	pubsub  any
	engine  engine
	bus     *events.Bus
	clock   clock
	alarms  alarms
	channel channel
	// replicas is nil for the embedded engine, which syncs its journal instead.
	replicas *replicas
}

// redisOf keeps go-redis's types out of Store's fields and methods. Otherwise every package
// that imports this one compiles 3,000 method wrappers for them, which takes 4 seconds each.
//
//go:noinline
func redisOf(s *Store) redis.UniversalClient { return s.client.(redis.UniversalClient) }

// pubsubOf is the node's one subscription to rooms.
//
//go:noinline
func pubsubOf(s *Store) *redis.PubSub { return s.pubsub.(*redis.PubSub) }

// engine is what the store needs from a server beyond commands.
type engine interface {
	// Wait returns when ctx ends, or with an error that the node cannot outlive.
	Wait(ctx context.Context) error
	Close() error
}

// OpenEmbedded starts the built-in engine on a journal file.
func OpenEmbedded(ctx context.Context, journal string, bus *events.Bus) (*Store, error) {
	engine, err := embedded.Open(journal)
	if err != nil {
		return nil, err
	}
	return newStore(ctx, engine.Client(), engine, bus)
}

func newStore(ctx context.Context, client redis.UniversalClient, engine engine, bus *events.Bus) (*Store, error) {
	s := &Store{client: client, engine: engine, bus: bus}
	s.alarms.timers = map[string]*time.Timer{}
	s.channel.watched = map[string]*watch{}
	s.pubsub = client.Subscribe(ctx, accessChannel)
	if err := s.syncClock(ctx); err != nil {
		return nil, errors.Join(fmt.Errorf("reach Redis: %w", err), s.Close())
	}
	if err := s.checkFormats(ctx); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

// Wait returns when ctx ends, or with an error that must stop the node.
func (s *Store) Wait(ctx context.Context) error { return s.engine.Wait(ctx) }

// Ping reports whether live rooms can be served.
func (s *Store) Ping(ctx context.Context) error { return redisOf(s).Exists(ctx, roomIndexKey).Err() }

// Close releases the connections and stops the embedded engine.
func (s *Store) Close() error {
	s.alarms.stop()
	return errors.Join(pubsubOf(s).Close(), redisOf(s).Close(), s.engine.Close())
}

func init() { redis.SetLogger(debugLog{}) }

// debugLog quiets go-redis, whose errors reach its callers anyway.
type debugLog struct{}

func (debugLog) Printf(ctx context.Context, format string, args ...any) {
	slog.DebugContext(ctx, fmt.Sprintf(format, args...))
}

// texts turns a reply with nils into strings, and says which were there.
func texts(reply []any) (values []string, found []bool) {
	values, found = make([]string, len(reply)), make([]bool, len(reply))
	for i, value := range reply {
		values[i], found[i] = value.(string)
	}
	return values, found
}

// number reads a number that a script wrote; a missing one is 0.
func number(text string) int64 {
	n, _ := strconv.ParseInt(text, 10, 64)
	return n
}

// numbers reads a hash of counts.
func (s *Store) numbers(ctx context.Context, key string) (map[string]int, error) {
	stored, err := redisOf(s).HGetAll(ctx, key).Result()
	counts := make(map[string]int, len(stored))
	for field, count := range stored {
		counts[field] = int(number(count))
	}
	return counts, err
}

// orRefusal replaces go-redis's "no such key" by instead.
func orRefusal(err, instead error) error {
	if errors.Is(err, redis.Nil) {
		return instead
	}
	return err
}
