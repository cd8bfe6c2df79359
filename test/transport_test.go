package test

import (
	"context"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/tidwall/gjson"

	"plenum/internal/client"
	"plenum/internal/hall"
	. "plenum/test/harness"
)

func TestTransports(t *testing.T) {
	Scenarios(t, longPollingFollowsTheRoom, anAbortedLongPollGoesOffline,
		aStalledReaderDelaysNobody, talliesOnlyRiseAndEndExact, aHallGetsNoTallyThatItCannotSee, aHallsLongPollsHearOfWhatNoSocketIsSent)
}

func longPollingFollowsTheRoom(t *testing.T, s *Server) {
	room := s.NewRoom()
	ada := room.Join("Ada")
	var mu sync.Mutex
	var latest gjson.Result
	ended := make(chan error, 1)
	go func() {
		for cursor := "0"; ; {
			state, err := ada.Try("GET "+room.Path+"/state?after="+cursor, nil)
			if err == nil && state.Get("cursor").Str == cursor {
				err = fmt.Errorf("answered at %s with nothing new", cursor)
			}
			if err != nil {
				ended <- err
				return
			}
			mu.Lock()
			latest, cursor = state, state.Get("cursor").Str
			mu.Unlock()
		}
	}()
	await := func(pathsAndValues ...string) {
		t.Helper()
		Eventually(t, fmt.Sprint(pathsAndValues), func() bool {
			mu.Lock()
			defer mu.Unlock()
			return Matches(latest, pathsAndValues...)
		})
	}
	await("room.online", "1")
	poll := room.Launch("polls", abc(nil))
	await("polls.0.status", `"open"`)
	ada.Do(votesOf(poll), pick(1))
	await("polls.0.counts", "[0,1,0]", "you.polls.*.choices", "[1]")
	ada.Do("DELETE /sessions/current", nil)
	if err := <-ended; client.Code(err) != "unauthorized" {
		t.Fatalf("after giving up the seat: %v", err)
	}
}

func anAbortedLongPollGoesOffline(t *testing.T, s *Server) {
	room := s.NewRoom()
	ada := s.Client(room.Join("Ada").Token)
	ctx, hangUp := context.WithCancel(t.Context())
	defer hangUp()
	asking := make(chan struct{})
	go func() {
		for cursor := "0"; ctx.Err() == nil; {
			state, _ := ada.Call(ctx, http.MethodGet, room.Path+"/state?after="+cursor, nil)
			if cursor = state.Get("cursor").Str; state.Get("room.online").Int() == 1 {
				close(asking) // Nothing changes after this, so the next request waits.
				_, _ = ada.Call(ctx, http.MethodGet, room.Path+"/state?after="+cursor, nil)
				return
			}
		}
	}()
	select {
	case <-asking:
	case <-time.After(Patience):
		t.Fatal("the phone never came online")
	}
	room.Host.State() // Gives that request time to arrive.
	hangUp()
	awaitReply(t, room.Host, "GET "+room.Path, "online", "0")
}

func aStalledReaderDelaysNobody(t *testing.T, s *Server) {
	room := s.NewRoom()
	asleep := make(chan struct{})
	wake := sync.OnceFunc(func() { close(asleep) })
	stalled, err := s.Client(room.Join("Asleep").Token).Connect(t.Context(), room.ID, func(client.Event) { <-asleep })
	must(t, err)
	defer stalled.Close()
	defer wake()
	awake := fillHall(t, s, room, 1)
	awaitReply(t, room.Host, "GET "+room.Path, "online", "2")

	// Each event carries the whole 40 KB poll, until the sleeper's buffers are full and it is dropped.
	poll := room.Launch("polls", Body{"title": "Big", "options": slices.Repeat([]string{strings.Repeat("🌍", 500)}, 20), "timeLimit": 600})
	host := s.Client(room.Host.Token)
	for range 80 {
		extended, err := host.Call(t.Context(), http.MethodPost, "/polls/"+poll+"/extend", Body{"seconds": 1})
		must(t, err)
		must(t, awake.Await(t.Context(), hall.ShowsPoll(poll, "deadline", extended.Get("deadline").Raw)))
	}
	must(t, awake[0].Vote(t.Context(), poll, 0))
	awaitReply(t, room.Host, "GET "+room.Path, "online", "1")
}

func talliesOnlyRiseAndEndExact(t *testing.T, s *Server) {
	room := s.NewRoom()
	phones, poll := fillHall(t, s, room, 150), room.Launch("polls", abc(nil))
	screens := []*Screen{room.Host.Connect(), room.Join("").Connect()}
	for some := range slices.Chunk(phones, 30) {
		must(t, some.Vote(t.Context(), poll, func(phone *hall.Phone) int { return phone.Number % 3 }))
		screens = append(screens, room.Join("").Connect())
	}
	must(t, phones.Await(t.Context(), hall.ShowsPoll(poll, "counts", "[50,50,50]")))
	room.Host.Do("POST /polls/"+poll+"/close", nil)
	for _, screen := range screens {
		Eventually(t, "the close", func() bool { return slices.ContainsFunc(screen.Events(), hall.ShowsPoll(poll, "status", `"closed"`)) })
		seen := screen.Snapshot.Get("polls.0.voters").Int()
		for _, event := range screen.Events() {
			if voters := event.Data.Get("[voters,polls.0.voters].0"); voters.Exists() {
				if voters.Int() < seen {
					t.Errorf("%s shows %s voters after %d", event.Type, voters, seen)
				}
				seen = voters.Int()
			}
		}
		if seen != 150 {
			t.Errorf("a screen ended on %d voters", seen)
		}
	}
}

func awaitAll(t *testing.T, phones hall.Hall, matches func(client.Event) bool) {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), Patience)
	defer cancel()
	must(t, phones.Await(ctx, matches))
}

func aHallGetsNoTallyThatItCannotSee(t *testing.T, s *Server) {
	room := s.NewRoom()
	phones, watcher := fillHall(t, s, room, 700), room.Join("").Connect()
	hidden, shown := room.Launch("polls", abc(Body{"results": "host"})), room.Launch("polls", abc(nil))
	must(t, phones[0].Vote(t.Context(), hidden, 0))
	must(t, phones[0].Vote(t.Context(), shown, 0))
	// A phone keeps only its latest tally, so this one must have come before the hidden poll's are awaited.
	awaitAll(t, phones, func(event client.Event) bool {
		return event.Type == "poll.tally" && event.Data.Get("poll").Str == shown
	})
	watcher.Await("poll.tally", "poll", `"`+shown+`"`)
	if slices.ContainsFunc(watcher.Events(), hall.ShowsPoll(hidden, "voters", "1")) {
		t.Error("a hall was sent a tally with no results")
	}
	room.Host.Do("POST /polls/"+hidden+"/reveal", nil)
	awaitAll(t, phones, hall.ShowsPoll(hidden, "counts", "[1,0,0]"))
	must(t, phones[1].Vote(t.Context(), hidden, 1))
	awaitAll(t, phones, hall.ShowsPoll(hidden, "counts", "[1,1,0]"))
}

func aHallsLongPollsHearOfWhatNoSocketIsSent(t *testing.T, s *Server) {
	room := s.NewRoom()
	phones, ann := fillHall(t, s, room, 700), room.Join("Ann")
	state := "GET " + room.Path + "/state?after="
	ann.Connect() // With a socket too, she must not depend on its turn.
	awaitAll(t, phones, func(event client.Event) bool { return event.Data.Get("online").Int() == 701 })
	ann.Do("PUT "+room.Path+"/hand", nil)
	raised := ann.Do(state+"0", nil)
	room.Host.Do("DELETE "+room.Path+"/hands", nil)
	// A long poll that nothing wakes returns after 25 seconds.
	ctx, cancel := context.WithTimeout(t.Context(), 15*time.Second)
	defer cancel()
	lowered, err := ann.Call(ctx, http.MethodGet, room.Path+"/state?after="+raised.Get("cursor").Str, nil)
	if err != nil || lowered.Get("you.hands").Raw == raised.Get("you.hands").Raw {
		t.Fatalf("%s, %v", lowered.Get("you.hands"), err)
	}
}

func TestRoutesAnswerWithAndWithoutThePublicPath(t *testing.T) {
	t.Parallel()
	const site = "https://example.org/live/polls"
	s := Start(t, "--public-url", site+"/")
	room := s.NewRoom()
	Expect(t, room.Host.Do("GET "+room.Path+"/link", nil), "base", quoted(site))
	for _, prefix := range []string{"", "/live/polls"} {
		host := s.Client(room.Host.Token)
		host.URL += prefix
		socket, err := host.Connect(t.Context(), room.ID, nil)
		must(t, err)
		socket.Close()
		for _, path := range []string{"", "/", "/host", "/readyz", "/api/v1/openapi.yaml", "/api/v1/rooms"} {
			request, _ := http.NewRequestWithContext(t.Context(), http.MethodGet, host.URL+path, nil)
			request.Header.Set("Authorization", "Bearer "+host.Token)
			response, err := host.HTTP.Do(request)
			must(t, err)
			_ = response.Body.Close()
			if response.StatusCode != http.StatusOK {
				t.Errorf("%s: %s", prefix+path, response.Status)
			}
		}
	}
}
