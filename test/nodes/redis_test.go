//go:build unix

package nodes

import (
	"net/url"
	"slices"
	"strings"
	"testing"

	. "plenum/test/harness"
)

// TestEachFormOfRedis is run as a user with a password, who may not use CONFIG.
func TestEachFormOfRedis(t *testing.T) {
	t.Parallel()
	for name, form := range map[string]struct {
		start      func(testing.TB, GroupOptions) *Group
		options    GroupOptions
		oneAddress bool
	}{
		"single":         {start: StartSingle, options: GroupOptions{TLS: true, Database: 3}},
		"sentinel":       {start: StartSentinel, options: GroupOptions{TLS: true, Database: 2}},
		"cluster":        {start: StartCluster, options: GroupOptions{TLS: true}, oneAddress: true},
		"valkey":         {start: StartSingle, options: GroupOptions{Valkey: true, Database: 1}},
		"valkey cluster": {start: StartCluster, options: GroupOptions{Valkey: true}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			redis := form.start(t, form.options)
			if form.oneAddress {
				redis.URL, _, _ = strings.Cut(redis.URL, "?")
			}
			a, b := startPair(t, redis)
			tour(t, a, b)
			if redis.Keys() == 0 {
				t.Error("the login is not in the database that the URL names")
			}
			wrong := strings.Replace(redis.URL, url.UserPassword(RedisUser, RedisPassword).String(), RedisUser+":hunter2", 1)
			refuseToStart(t, wrong, redis.Env, "WRONGPASS")
			if form.options.TLS {
				refuseToStart(t, redis.URL, nil, "certificate")
			}
		})
	}
}

func refuseToStart(t *testing.T, redis string, env []string, reason string) {
	t.Helper()
	cmd := Plenum(t, NewServer(t, "--redis", redis).Flags...)
	cmd.Env = append(cmd.Env, env...)
	process := Run(t, cmd)
	Eventually(t, "the server to give up", process.Exited)
	if output := process.Output(); !strings.Contains(output, reason) || strings.Contains(output, "hunter2") {
		t.Errorf("want %q and no password in: %s", reason, output)
	}
}

func TestEveryMasterOfAClusterSendsExpiries(t *testing.T) {
	t.Parallel()
	redis := StartCluster(t, GroupOptions{})
	for _, server := range redis.Servers {
		must(t, server.Client.ACLSetUser(t.Context(), RedisUser, "+config").Err())
	}
	host := StartNode(t, redis, newSQLite(t), "--no-sweep").Admin()
	listening := func(master *Redis) bool {
		return master.Client.ConfigGet(t.Context(), "notify-keyspace-events").Val()["notify-keyspace-events"] != ""
	}
	room := host.NewRoom()
	timeOut := func() {
		t.Helper()
		Eventually(t, "the listener", func() bool { return listening(redis.MasterOf(room.ID)) })
		var poll string
		Eventually(t, "a draft", func() bool {
			draft, err := host.Try("POST "+room.Path+"/polls", Body{"title": "Quick", "options": []string{"A", "B"}, "timeLimit": 1})
			poll = draft.Get("id").Str
			return err == nil
		})
		awaitReply(t, host, "POST /polls/"+poll+"/open", nil)
		awaitReply(t, host, "GET /polls/"+poll, nil, "reason", `"timeout"`)
	}
	timeOut()
	redis.MoveRoom(room.ID)
	timeOut()
	redis.HandOver(redis.ReplicaOf(redis.MasterOf(room.ID)))
	timeOut()
}

func TestNoAcknowledgementWithoutAReplica(t *testing.T) {
	t.Parallel()
	for name, start := range map[string]func(testing.TB, GroupOptions) *Group{"sentinel": StartSentinel, "cluster": StartCluster} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			redis := start(t, GroupOptions{})
			room := StartNode(t, redis, newSQLite(t)).NewRoom()
			ada, poll := room.Join("Ada"), room.Launch("polls", abc())
			quiz := room.Host.Do("POST "+room.Path+"/quizzes", Body{"quizSet": "starter", "leadSeconds": 600}).Get("id").Str
			room.Host.Do("POST /quizzes/"+quiz+"/start", nil)
			replica := redis.ReplicaOf(redis.MasterOf(room.ID))
			replica.Freeze()
			for range 2 { // The retry finds its work done on the master, and must wait all the same.
				ada.Refused(503, "unavailable", votesOf(poll), pick(1))
			}
			room.Host.Refused(503, "unavailable", "POST /quizzes/"+quiz+"/start", nil)
			replica.Thaw()
			awaitReply(t, ada, votesOf(poll), pick(1))
			Expect(t, ada.Do("GET /polls/"+poll, nil), "counts", "[0,1,0]")
		})
	}
}

func TestAMasterGoesOnAloneUnlessToldNotTo(t *testing.T) {
	t.Parallel()
	redis, database := StartSentinel(t, GroupOptions{}), newSQLite(t)
	auto, always := StartNode(t, redis, database), StartNode(t, redis, database, "--redis-replicas", "always")
	room := auto.NewRoom()
	ada, poll := room.Join("Ada"), room.Launch("polls", abc())
	redis.Servers[1].Kill()
	ada.Refused(503, "unavailable", votesOf(poll), pick(1))
	awaitReply(t, ada, votesOf(poll), pick(1))
	Eventually(t, "a warning", func() bool { return strings.Contains(auto.Output(), "lost its replicas") })
	ada.Via(always).Refused(503, "unavailable", votesOf(poll), pick(1))
}

func TestRiskySettingsAreNamedAtTheStart(t *testing.T) {
	t.Parallel()
	for name, server := range map[string]struct{ settings, warnings []string }{
		"cache":     {[]string{"--maxmemory-policy", "allkeys-lru"}, []string{"evict keys", "keeps nothing on disk"}},
		"snapshots": {[]string{"--save", "3600 1"}, []string{"keeps no log on disk"}},
		"unsynced":  {[]string{"--appendonly", "yes"}, []string{"appendfsync always"}},
		"safe":      {[]string{"--appendonly", "yes", "--appendfsync", "always"}, nil},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := NewServer(t, "--redis", StartRedis(t, server.settings...).URL)
			s.Start()
			output := s.Output()
			missing := slices.ContainsFunc(server.warnings, func(warning string) bool { return !strings.Contains(output, warning) })
			if missing || strings.Count(output, "level=WARN") != len(server.warnings) {
				t.Errorf("want the warnings %q", server.warnings)
			}
		})
	}
}
