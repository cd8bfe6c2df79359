package test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/redis/go-redis/v9"

	. "plenum/test/harness"
)

// These tests look at a real Redis, or change it, behind the server's back.

func awaitNoKeys(t *testing.T, s *Server, room *Room) {
	t.Helper()
	store := s.Redis.Client
	Eventually(t, "the room's keys to go", func() bool {
		return !slices.ContainsFunc(store.Keys(t.Context(), "*").Val(), func(key string) bool {
			return strings.Contains(key, room.ID) || strings.Contains(key, room.Code) || store.TTL(t.Context(), key).Val() == -1
		})
	})
}

// makeDue lets the time pass for a room's timers whose names end in suffix.
func makeDue(t *testing.T, s *Server, room *Room, suffix string) {
	t.Helper()
	store, due := s.Redis.Client, "room:{"+room.ID+"}:due"
	for _, timer := range store.ZRange(t.Context(), due, 0, -1).Val() {
		if strings.HasSuffix(timer, suffix) {
			must(t, store.ZAdd(t.Context(), due, redis.Z{Member: timer, Score: 1}).Err())
		}
	}
}

func TestKeysComeAndGoWithTheRun(t *testing.T) {
	t.Parallel()
	s := StartOn(t, StartRedis(t))
	room, store := s.NewRoom(), s.Redis.Client
	ada, ben, poll := room.Join("Ada"), room.Join("Ben"), room.Launch("polls", abc(nil))
	room.Grant("display").Connect()
	room.Host.Connect()
	ada.Connect().Do("poll.vote", Body{"poll": poll, "choices": []int{1}})
	ben.Do(answersOf(room.Launch("questions", Body{"title": "Why?"})), Body{"text": "Because"})
	ben.Do("DELETE /sessions/current", nil)
	drafts := room.Host.Do("POST "+room.Path+"/polls/batch", Body{"items": slices.Repeat([]Body{abc(nil)}, 6)}).Get("items.#.id").Array()

	key := "poll:{" + strings.Replace(poll, ".", "}.", 1)
	room.Host.Do("POST /polls/"+poll+"/extend", Body{"seconds": 7200})
	if ttl := store.TTL(t.Context(), key+":active").Val(); ttl < time.Hour || ttl > 7200*time.Second {
		t.Errorf("the shadow key's TTL is %v", ttl)
	}
	room.Host.Do("POST /polls/"+poll+"/close", nil)
	if left := store.Keys(t.Context(), key+"*").Val(); !slices.Equal(left, []string{key}) {
		t.Errorf("the close left %v", left)
	}
	// Two ends at once, with people still arriving and the presenter still launching.
	outcomes := rush(30, func(i int) (err error) {
		switch {
		case i%15 == 7:
			_, err = room.Host.Try("POST "+room.Path+"/end", nil)
		case i%5 == 0:
			_, err = room.Host.Try("POST /polls/"+drafts[i/5].Str+"/open", nil)
		default:
			_, err = s.Actor("").Try("POST /join", Body{"code": room.Code})
		}
		return err
	})
	if outcomes[""]+outcomes["room_ended"] != 30 {
		t.Errorf("around the end: %v", outcomes)
	}
	awaitNoKeys(t, s, room)
}

func TestAnIdleRoomIsPutAwayAndAJoinStartsItAgain(t *testing.T) {
	t.Parallel()
	s := StartOn(t, StartRedis(t))
	room := s.NewRoom()
	ada, poll := room.Join("Ada"), room.Launch("polls", abc(nil))
	ada.Do(votesOf(poll), pick(0))
	room.Host.Do("POST "+room.Path+"/polls", abc(Body{"title": "Kept"}))
	must(t, s.Redis.Client.HIncrBy(t.Context(), "room:{"+room.ID+"}", "touched", -(24*time.Hour).Milliseconds()).Err())
	makeDue(t, s, room, ":idle")
	awaitNoKeys(t, s, room)
	Expect(t, savedRecord(t, s, poll), "counts.0", "1")
	ada.Refused(401, "unauthorized", "GET "+room.Path, nil)
	room.Join("Ben")
	Expect(t, room.Host.State(), "room.status", `"live"`, "room.seats", "1", "polls.#.title", `["Kept"]`)
}

func TestRedisComingBackEmptyKeepsRoomsAndDrafts(t *testing.T) {
	t.Parallel()
	s := StartOn(t, StartRedis(t))
	room := s.NewRoom()
	ada, wall := room.Join("Ada"), room.Grant("display").Connect()
	phone := ada.Connect()
	draft := room.Host.Do("POST "+room.Path+"/polls", abc(Body{"title": "Kept"})).Get("id").Str
	db := openData(t, databaseOf(s))
	Eventually(t, "the draft to be saved", func() bool {
		return db.QueryRowContext(t.Context(), "SELECT 1 FROM agendas WHERE drafts LIKE '%Kept%'").Scan(new(int)) == nil
	})
	ready := func() bool { return Plenum(t, "health", "--listen", s.Address()).Run() == nil }
	s.Redis.Kill()
	ada.Refused(503, "unavailable", "GET "+room.Path, nil)
	if ready() {
		t.Error("ready without Redis")
	}

	s.Redis.Start() // With no scripts either.
	Eventually(t, "the server to be ready", ready)
	closedWith(t, phone, 4401)
	room.Host.Refused(401, "unauthorized", "GET /rooms", nil)
	ben, host := room.Join("Ben"), s.Admin()
	state := host.Do("GET "+room.Path+"/state", nil)
	Expect(t, state, "polls.#.title", `["Kept"]`)
	poll := state.Get("polls.0.id").Str
	if poll == draft {
		t.Error("the draft kept an id that the lost run may have opened")
	}
	host.Do("POST /polls/"+poll+"/open", nil)
	ben.Do(votesOf(poll), pick(2))
	awaitCounts(t, wall, poll, "[0,0,1]")
}

func TestScreensConvergeAfterLostNotices(t *testing.T) {
	t.Parallel()
	s := StartOn(t, StartRedis(t))
	room, store := s.NewRoom(), s.Redis.Client
	ada, poll := room.Join("Ada"), room.Launch("polls", abc(nil))
	phone := ada.Connect()
	awaitReply(t, ada, "GET "+room.Path, "online", "1")
	voteUnannounced := func() {
		const vote = `redis.call('HINCRBY', KEYS[1], '0', 1) return redis.call('HINCRBY', KEYS[2], 'rev', 1)`
		must(t, store.Eval(t.Context(), vote, []string{"poll:{" + strings.Replace(poll, ".", "}.", 1) + ":counts", "room:{" + room.ID + "}"}).Err())
	}
	voteUnannounced() // The last notice, which no later one shows to be missing.
	awaitCounts(t, phone, poll, "[1,0,0]")
	voteUnannounced() // A gap.
	room.Host.Do("PATCH "+room.Path, Body{"title": "Renamed"})
	awaitCounts(t, phone, poll, "[2,0,0]")
	must(t, store.ClientKillByFilter(t.Context(), "TYPE", "pubsub").Err())
	must(t, store.ScriptFlush(t.Context()).Err())
	ada.Do(votesOf(poll), pick(1))
	awaitCounts(t, phone, poll, "[2,1,0]")
}

func TestADeadNodesPeopleGoOffline(t *testing.T) {
	t.Parallel()
	s := StartOn(t, StartRedis(t))
	room, peer := s.NewRoom(), s.Peer()
	ada := room.Join("Ada")
	ada.Via(peer).Connect()
	room.Host.Via(peer).Connect()
	room.Join("Ben").Connect()
	awaitReply(t, room.Host, "GET /sessions", "items.#", "3")
	peer.Kill()
	makeDue(t, s, room, ":lease") // The living node's too, which must take its people up again.
	awaitReply(t, room.Host, "GET /sessions", "items.#.name", `["Ben"]`)
	if status := s.Redis.Client.HGet(t.Context(), "session:{"+room.ID+"}."+ada.ID, "status").Val(); status != "offline" {
		t.Errorf("Ada's session is %q", status)
	}
}

func TestEveryScriptMayRunTwice(t *testing.T) {
	t.Parallel()
	store := StartRedis(t)
	proxy := store.LoseScriptReplies()
	s := StartOn(t, store, "--redis", proxy.URL)
	room := s.NewRoom(Body{"capacity": 2})
	host, first, second := room.Host, room.Join("Kim"), room.Join("Kim")
	Expect(t, second.Do("PUT "+room.Path+"/name", Body{"name": "kim"}), "name", `"kim 3"`)
	poll, question := room.Launch("polls", abc(Body{"timeLimit": 600})), room.Launch("questions", Body{"title": "Why?"})
	first.Do(votesOf(poll), pick(1))
	first.Do(answersOf(question), Body{"text": "Because"})
	extended := host.Do("POST /polls/"+poll+"/extend", Body{"seconds": 30})
	if lasts := extended.Get("deadline").Int() - extended.Get("openedAt").Int(); lasts != 630_000 {
		t.Errorf("600 s extended by 30 lasts %d ms", lasts)
	}
	phone := first.Connect()
	awaitReply(t, host, "GET "+room.Path, "online", "1", "seats", "2")
	phone.Close()
	awaitReply(t, host, "GET "+room.Path, "online", "0")
	host.Do("POST /polls/"+poll+"/close", nil)
	Expect(t, host.State(), "agenda.#", "2", "polls.0.counts", "[0,1,0]", "polls.0.voters", "1", "questions.0.latest.#.text", `["Because"]`)
	Expect(t, savedRecord(t, s, poll), "counts.1", "1")
	host.Do("POST "+room.Path+"/end", nil)
	awaitNoKeys(t, s, room)
	if lost := proxy.Lost(); lost < 20 {
		t.Errorf("only %d replies were lost", lost)
	}
}
