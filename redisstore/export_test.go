package redisstore

import "github.com/redis/go-redis/v9"

// Client lets tests reach behind the store.
func (s *Store) Client() redis.UniversalClient { return redisOf(s) }
