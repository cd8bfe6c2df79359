package test

import (
	"testing"

	"github.com/redis/go-redis/v9"

	. "plenum/test/harness"
)

// closesOnce opens a one-second item and sees it end at its deadline, with one event.
func closesOnce(t *testing.T, room *Room, kind string, spec Body) {
	t.Helper()
	phone := room.Join("").Connect()
	spec["timeLimit"] = 1
	id := room.Launch(kind+"s", spec)
	awaitReply(t, room.Host, "GET /"+kind+"s/"+id, "status", `"closed"`, "reason", `"timeout"`)
	closed := room.Host.Do("POST /"+kind+"s/"+id+"/close", nil)
	Expect(t, closed, "closedAt", closed.Get("deadline").Raw, "reason", `"timeout"`)
	room.Host.Do("PATCH "+room.Path, Body{"title": "After"})
	phone.Await("room.updated")
	closes := 0
	for _, event := range phone.Events() {
		if event.Type == kind+".closed" {
			closes++
		}
	}
	if closes != 1 {
		t.Errorf("the phone heard of %d closes", closes)
	}
}

func TestTheListenerAloneClosesAPollAmongManyExpiringKeys(t *testing.T) {
	t.Parallel()
	t.Run("embedded", func(t *testing.T) {
		t.Parallel()
		// Only redisstore can reach into this engine, so the many keys are in its tests.
		closesOnce(t, Start(t, "--no-sweep").NewRoom(), "poll", abc(nil))
	})
	t.Run("redis", func(t *testing.T) {
		t.Parallel()
		// In database 3, whose number is in the channel's name, and beside flags that someone else relies on.
		server := StartRedis(t, "--notify-keyspace-events", "Kl")
		store := redis.NewClient(&redis.Options{Addr: server.Address, DB: 3})
		defer store.Close()
		AddExpiringKeys(t, store, 200_000)
		s := StartOn(t, server, "--no-sweep", "--redis", server.URL+"/3")
		awaitFlags := func() {
			Eventually(t, "merged flags", func() bool {
				return store.ConfigGet(t.Context(), "notify-keyspace-events").Val()["notify-keyspace-events"] == "lxKE"
			})
		}
		awaitFlags()
		// A promoted replica has neither the flags nor the subscription.
		must(t, store.ConfigSet(t.Context(), "notify-keyspace-events", "Kl").Err())
		must(t, store.ClientKillByFilter(t.Context(), "TYPE", "pubsub").Err())
		awaitFlags()
		closesOnce(t, s.NewRoom(), "poll", abc(nil))
	})
}

func TestTheSweepAloneClosesPollsAndQuestions(t *testing.T) {
	OnBothEngines(t, func(t *testing.T, s *Server) {
		room := s.NewRoom()
		closesOnce(t, room, "poll", abc(nil))
		closesOnce(t, room, "question", Body{"title": "Why?"})
	}, "--no-listener")
}

func TestTimersWorkWhereConfigIsForbiddenAndTheOpeningNodeDies(t *testing.T) {
	t.Parallel()
	s := StartOn(t, StartRedis(t, "--rename-command", "CONFIG", ""))
	room, peer := s.NewRoom(), s.Peer()
	poll := room.Launch("polls", abc(Body{"timeLimit": 1}))
	s.Kill()
	awaitReply(t, room.Host.Via(peer), "GET /polls/"+poll, "reason", `"timeout"`)
}

func TestTheDeadlineHoldsUnnoticedAndEndsAtTheNextStart(t *testing.T) {
	OnBothEngines(t, func(t *testing.T, s *Server) {
		room := s.NewRoom()
		ada, poll := room.Join("Ada"), room.Launch("polls", abc(Body{"timeLimit": 1}))
		Eventually(t, "the deadline", func() bool {
			state := ada.State()
			return state.Get("now").Int() > state.Get("polls.0.deadline").Int()+300
		})
		ada.Refused(409, "poll_closed", votesOf(poll), pick(0))
		room.Host.Refused(409, "poll_closed", "POST /polls/"+poll+"/extend", Body{"seconds": 60})
		Expect(t, ada.State(), "polls.0.status", `"open"`) // So nothing but the start can close it.

		s.Kill()
		s.Flags = append(s.Flags, "--no-sweep=false", "--no-listener=false")
		s.Start()
		awaitReply(t, ada, "GET /polls/"+poll, "reason", `"timeout"`, "voters", "0")
		Expect(t, savedRecord(t, s, poll), "reason", `"timeout"`)
	}, "--no-sweep", "--no-listener")
}
