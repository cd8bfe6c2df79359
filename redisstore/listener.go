package redisstore

import (
	"context"
	"fmt"
	"log/slog"
	"strings"

	"github.com/redis/go-redis/v9"
)

// Listen puts Redis's expired-key notifications on the bus until ctx ends.
func (s *Store) Listen(ctx context.Context) {
	if server, ok := s.client.(*redis.Client); ok {
		s.listenTo(ctx, server)
	}
}

func (s *Store) listenTo(ctx context.Context, server *redis.Client) {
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
