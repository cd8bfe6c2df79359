package redisstore

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/redis/go-redis/v9"
)

// layoutFormat rises with any change to the keys that an older Plenum would misread.
// Each loaded room carries the format that it was written in.
const layoutFormat = 1

func checkFormat(format int) error {
	if format > layoutFormat {
		return fmt.Errorf("a newer Plenum wrote the live rooms (format %d; this one reads up to %d): upgrade Plenum", format, layoutFormat)
	}
	return nil
}

func (s *Store) checkFormats(ctx context.Context) error {
	rooms, err := s.RoomIDs(ctx)
	if err != nil {
		return err
	}
	pipe := redisOf(s).Pipeline()
	for _, room := range rooms {
		pipe.HGet(ctx, roomKey(room), "format")
	}
	replies, err := pipe.Exec(ctx)
	if err != nil && !errors.Is(err, redis.Nil) {
		return err
	}
	for _, reply := range replies {
		if err := checkFormat(int(number(reply.(*redis.StringCmd).Val()))); err != nil {
			return err
		}
	}
	return nil
}

// Risks says plainly how a server's settings could lose acknowledged votes.
func (s *Store) Risks(ctx context.Context) (risks []string) {
	if s.replicas == nil {
		return nil
	}
	masters, _ := mastersOf(ctx, s)
	for _, master := range masters {
		name := "Redis"
		if len(masters) > 1 {
			name += " at " + master.Options().Addr
		}
		needsReplica(ctx, s.replicas, master) // So that a failover before the first write is known for one.
		for _, risk := range risksOf(ctx, master) {
			risks = append(risks, name+" "+risk)
		}
	}
	return risks
}

// risksOf prefers INFO, which managed services allow, to CONFIG, which they forbid.
func risksOf(ctx context.Context, server *redis.Client) (risks []string) {
	info, err := server.Info(ctx).Result()
	if err != nil {
		return []string{"does not allow INFO, so its replicas, eviction and persistence are unknown"}
	}
	has := func(line string) bool { return strings.Contains(info, "\n"+line+"\r\n") }
	if !has("maxmemory_policy:noeviction") {
		risks = append(risks, "is set to evict keys, which loses votes when its memory is full: set maxmemory-policy noeviction")
	}
	config := server.ConfigGet(ctx, "save").Val()
	switch snapshots, known := config["save"]; {
	case !has("aof_enabled:1") && known && snapshots == "":
		risks = append(risks, "keeps nothing on disk, so its restart loses every live room: set appendonly yes")
	case !has("aof_enabled:1"):
		risks = append(risks, "keeps no log on disk, so its crash loses the votes since its last snapshot: set appendonly yes")
	case has("connected_slaves:0") && server.ConfigGet(ctx, "appendfsync").Val()["appendfsync"] != "always":
		risks = append(risks, "may not sync each write and has no replica, so a power cut can lose the last second: set appendfsync always")
	}
	return risks
}
