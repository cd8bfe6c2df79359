package redisstore

import (
	"context"
	"fmt"
	"log/slog"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/redis/go-redis/v9"
)

// Listen puts Redis's expired-key notifications on the bus until ctx ends.
// In a Cluster each master sends its own, and the masters change.
func (s *Store) Listen(ctx context.Context) {
	var running sync.WaitGroup
	defer running.Wait()
	listening := map[*redis.Client]context.CancelFunc{}
	ticker := time.NewTicker(slowSweep)
	defer ticker.Stop()
	for {
		masters, err := mastersOf(ctx, s)
		for server, stop := range listening {
			if err == nil && !slices.Contains(masters, server) {
				stop()
				delete(listening, server)
			}
		}
		for _, server := range masters {
			if listening[server] == nil {
				ctx, stop := context.WithCancel(ctx)
				listening[server] = stop
				running.Go(func() { listenTo(ctx, s, server) })
			}
		}
		select {
		case <-ticker.C:
		case <-ctx.Done():
			return
		}
	}
}

func listenTo(ctx context.Context, s *Store, server *redis.Client) {
	pubsub := server.Subscribe(ctx, fmt.Sprintf("__keyevent@%d__:expired", server.Options().DB))
	defer context.AfterFunc(ctx, func() { _ = pubsub.Close() })()
	for received := range pubsub.ChannelWithSubscriptions() {
		switch message := received.(type) {
		case *redis.Subscription:
			// A restarted or promoted server has forgotten the setting.
			if err := enableNotifications(ctx, server); err != nil {
				slog.Debug("cannot turn on expiry notifications; the sweep keeps time", "error", err)
			}
		case *redis.Message:
			s.publishExpiry(message.Payload)
		}
	}
}

// enableNotifications adds to the server's flags, which other programs may rely on.
func enableNotifications(ctx context.Context, server *redis.Client) error {
	const setting = "notify-keyspace-events"
	config, err := server.ConfigGet(ctx, setting).Result()
	if err != nil {
		return err
	}
	flags := config[setting]
	if strings.Contains(flags, "E") && strings.ContainsAny(flags, "xA") {
		return nil
	}
	return server.ConfigSet(ctx, setting, flags+"Ex").Err()
}
