package redisstore

import (
	"context"
	"errors"
	"time"

	"github.com/redis/go-redis/v9"

	"plenum/events"
)

// Connect reaches a Redis or Valkey server by URL.
func Connect(ctx context.Context, url string, bus *events.Bus) (*Store, error) {
	options, err := redis.ParseURL(url)
	if err != nil {
		// The parser's message can quote the password.
		return nil, errors.New("--redis must look like redis://[user:password@]host:6379[/database]")
	}
	options.ContextTimeoutEnabled = true
	options.DialTimeout = time.Second
	return newStore(ctx, redis.NewClient(options), remote{}, bus)
}

// remote is a server that someone else runs. The node outlives its failures.
type remote struct{}

func (remote) Wait(ctx context.Context) error { <-ctx.Done(); return nil }
func (remote) Close() error                   { return nil }
