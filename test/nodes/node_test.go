//go:build unix

package nodes

import (
	"context"
	"fmt"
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

func TestANodeReceivesOnlyTheRoomsThatItHasPhonesIn(t *testing.T) {
	t.Parallel()
	redis := StartSingle(t, GroupOptions{})
	a, b := startPair(t, redis)
	host := a.Admin()
	first, second := host.NewRoom(), host.NewRoom()
	awaitWatchers := func(room *Room, nodes int64) {
		t.Helper()
		store, channel := redis.Servers[0].Client, "room:{"+room.ID+"}"
		Eventually(t, fmt.Sprint(nodes, " nodes to watch"), func() bool {
			return store.PubSubNumSub(t.Context(), channel).Val()[channel] == nodes && store.PubSubNumPat(t.Context()).Val() == 0
		})
	}
	ada := first.Join("Ada")
	onA, onB := ada.Connect(), ada.Via(b).Connect()
	second.Join("Ben").Via(b).Connect()
	awaitWatchers(first, 2)
	awaitWatchers(second, 1)
	onA.Close()
	awaitWatchers(first, 1)
	onB.Close()
	awaitWatchers(first, 0)
}

func TestAStoppingNodeSendsItsPhonesElsewhere(t *testing.T) {
	t.Parallel()
	const size = 100
	a, b := startPair(t, StartSingle(t, GroupOptions{}))
	room := b.NewRoom()
	poll := room.Launch("polls", Body{"title": "Which?", "options": []string{"A", "B"}, "changeable": true, "named": true})
	phones := seat(t, a, room, size)
	must(t, phones.Connect(t.Context()))
	awaitReply(t, room.Host, "GET /sessions", nil, `items.#(node=="a")#|#`, fmt.Sprint(size))

	var stopping sync.WaitGroup
	began := time.Now()
	stopping.Go(func() {
		if code := a.Stop(); code != 0 {
			t.Errorf("the node left with code %d", code)
		}
	})
	defer stopping.Wait()
	Eventually(t, "the node to stop being ready", func() bool { return !a.IsReady() })
	acknowledged, left := make([]int64, size), make([]time.Duration, size)
	must(t, phones.Each(t.Context(), size, func(ctx context.Context, phone *hall.Phone) (err error) {
		for seq := int64(1); ; seq++ {
			if _, err := phone.Socket.Call(ctx, "poll.vote", Body{"poll": poll, "choices": []int64{seq % 2}, "seq": seq}); err != nil {
				break
			}
			acknowledged[phone.Number] = seq
			time.Sleep(100 * time.Millisecond)
		}
		if code := phone.Socket.CloseCode(); code != 1001 && code != -1 {
			return fmt.Errorf("closed with %d", code)
		}
		left[phone.Number] = time.Since(began)
		if phone.Socket, err = b.Client(phone.Token).Connect(ctx, room.ID, nil); err != nil {
			return err
		}
		if stored := phone.Socket.Snapshot.Get("you.polls." + gjson.Escape(poll) + ".seq").Int(); stored != acknowledged[phone.Number] {
			return fmt.Errorf("vote %d was accepted, but only %d acknowledged", stored, acknowledged[phone.Number])
		}
		return nil
	}))
	if last := slices.Max(left); last < time.Second { // A lower bound, which a busy machine cannot break.
		t.Errorf("all had been sent away after %v", last)
	}
	stopping.Wait()
	awaitReply(t, room.Host, "GET /sessions", nil, `items.#(node=="b")#|#`, fmt.Sprint(size), `items.#(node=="a")#|#`, "0")
	awaitReply(t, room.Host, "GET "+room.Path, nil, "online", fmt.Sprint(size))
}

func TestAKilledNodesPeopleGoOfflineUnaided(t *testing.T) {
	t.Parallel()
	a, b := startPair(t, StartSingle(t, GroupOptions{}))
	room := b.NewRoom()
	ada, ben := room.Join("Ada"), room.Join("Ben")
	ada.Via(a).Connect()
	ben.Via(a).Connect()
	awaitReply(t, room.Host, "GET "+room.Path, nil, "online", "2")
	a.Kill()
	ben.Connect()
	awaitReply(t, room.Host, "GET "+room.Path, nil, "online", "1")
	awaitReply(t, room.Host, "GET /sessions", nil, "items.#.name", `["Ben"]`, "items.0.node", `"b"`)
}

func TestAFullNodeKeepsServingThoseItHas(t *testing.T) {
	t.Parallel()
	a, b := startPair(t, StartSingle(t, GroupOptions{}), "--max-connections", "3")
	room := a.NewRoom()
	phones, late := seat(t, a, room, 3), room.Join("Late")
	must(t, phones.Connect(t.Context()))
	if _, err := late.Client.Connect(t.Context(), room.ID, nil); client.Code(err) != "node_full" {
		t.Errorf("a fourth socket: %v", err)
	}
	late.Refused(503, "node_full", "GET "+room.Path+"/state?after=0", nil)
	late.Via(b).Connect()
	desk, poll := room.Host.Connect(), room.Launch("polls", abc())
	must(t, phones.Vote(t.Context(), poll, func(phone *hall.Phone) int { return phone.Number }))
	awaitShown(t, desk, poll, "counts", "[1,1,1]")
	desk.Close()
	phones[0].Socket.Close()
	awaitReply(t, late, "GET "+room.Path+"/state?after=0", nil)
}

func TestALongPollerTakesOnePlace(t *testing.T) {
	t.Parallel()
	node := Start(t, "--max-connections", "2", "--metrics", FreeAddress(t))
	room := node.NewRoom()
	ada, state := room.Join("Ada"), "GET "+room.Path+"/state?after="
	awaitReply(t, ada, state+"0", nil, "room.online", "1")
	seen := ada.State().Get("cursor").Str
	woken := make(chan error)
	go func() {
		_, err := ada.Try(state+seen, nil)
		woken <- err
	}()
	for range 20 { // Gives that request time to arrive.
		room.Host.State()
	}
	if places := node.Metrics()["plenum_connections"]; places != 1 {
		t.Fatalf("one phone has %v places", places)
	}
	room.Join("Ben").Connect()
	must(t, <-woken)
}

func TestMetricsAndLogsTellNoSecrets(t *testing.T) {
	t.Parallel()
	redis := StartSingle(t, GroupOptions{})
	node := StartNode(t, redis, newSQLite(t), "--log-level", "debug", "--log-format", "json")
	room := node.NewRoom()
	ada, poll, question := room.Join("Ada Secret"), room.Launch("polls", abc()), room.Launch("questions", Body{"title": "Why?"})
	phone := ada.Connect()
	phone.Do("poll.vote", Body{"poll": poll, "choices": []int{1}})
	room.Launch("polls", Body{"title": "Quick", "options": []string{"A", "B"}, "timeLimit": 1})
	Eventually(t, "a timer's lateness", func() bool { return node.Metrics()[`plenum_timer_lateness_seconds_count{by="alarm"}`] > 0 })

	metrics := node.Metrics()
	for name, want := range map[string]float64{
		"plenum_sockets": 1, "plenum_connections": 1, `plenum_commands_total{command="poll.vote",outcome="ok"}`: 1,
		`plenum_acknowledgement_seconds_count{command="poll.vote"}`: 1, `plenum_queue_depth{queue="batches"}`: 0,
	} {
		if got, there := metrics[name]; !there || got != want {
			t.Errorf("%s is %v, want %v", name, got, want)
		}
	}
	if _, page := Get(node.URL + "/metrics"); strings.Contains(page, "plenum_sockets") {
		t.Error("the metrics are public")
	}

	redis.Servers[0].Kill() // Failures are what gets logged.
	ada.Refused(503, "unavailable", "POST /questions/"+question+"/answers", Body{"text": "A secret answer"})
	if _, err := phone.Try("question.answer", Body{"question": question, "text": "A secret answer"}); client.Code(err) != "unavailable" {
		t.Errorf("an answer without Redis: %v", err)
	}
	node.Stop()
	told := node.Output() + fmt.Sprint(metrics)
	for _, secret := range []string{ada.Token, room.Host.Token, "secret answer", "Ada Secret", AdminPassword, "word:1", "word%3A1"} {
		if strings.Contains(told, secret) {
			t.Errorf("%q was told", secret)
		}
	}
	for line := range strings.Lines(node.Output()) {
		if isGreeting := strings.Contains(line, node.URL); !isGreeting && !gjson.Get(line, "level").Exists() {
			t.Errorf("not a JSON record: %s", line)
		}
	}
	if !strings.Contains(told, "request failed") {
		t.Error("the failure was not logged")
	}
}
