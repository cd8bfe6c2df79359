package redisstore

import (
	"context"
	"sync"
	"sync/atomic"

	"github.com/redis/go-redis/v9"
)

// mastersOf lists the servers that take writes.
func mastersOf(ctx context.Context, s *Store) (found []*redis.Client, err error) {
	cluster, ok := redisOf(s).(*redis.ClusterClient)
	if !ok {
		return []*redis.Client{redisOf(s).(*redis.Client)}, nil
	}
	var mu sync.Mutex
	err = cluster.ForEachMaster(ctx, func(_ context.Context, master *redis.Client) error {
		mu.Lock()
		defer mu.Unlock()
		found = append(found, master)
		return nil
	})
	return found, err
}

// masterFor believes a MOVED reply before the map of slots, which is renewed only in the background.
func masterFor(ctx context.Context, s *Store, key, movedTo string) (*redis.Client, error) {
	cluster, ok := redisOf(s).(*redis.ClusterClient)
	if !ok {
		return redisOf(s).(*redis.Client), nil
	}
	var named atomic.Pointer[redis.Client]
	if movedTo != "" {
		_ = cluster.ForEachShard(ctx, func(_ context.Context, node *redis.Client) error {
			if node.Options().Addr == movedTo {
				named.Store(node)
			}
			return nil
		})
	}
	if node := named.Load(); node != nil {
		return node, nil
	}
	return cluster.MasterForKey(ctx, key)
}
