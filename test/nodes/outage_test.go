//go:build unix

package nodes

import (
	"context"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"plenum/internal/client"
	"plenum/internal/hall"
	. "plenum/test/harness"
)

// expectUnavailable has each phone call three times, and logs the longest waits.
func expectUnavailable(t *testing.T, phones hall.Hall, call func(context.Context, *hall.Phone) error) {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), Patience)
	defer cancel()
	for wave := range 3 {
		began := time.Now()
		must(t, phones.Each(ctx, len(phones), func(ctx context.Context, phone *hall.Phone) error {
			if err := call(ctx, phone); client.Code(err) != "unavailable" {
				return fmt.Errorf("want unavailable, got %w", err)
			}
			return nil
		}))
		t.Logf("wave %d: %d refusals within %v", wave+1, len(phones), time.Since(began).Round(time.Millisecond))
	}
}

func TestCallersAreRefusedWhileRedisIsAway(t *testing.T) {
	t.Parallel()
	for name, outage := range map[string]struct{ begin, end func(*Redis) }{
		"stopped": {func(r *Redis) { r.Kill() }, (*Redis).Start},
		"frozen":  {func(r *Redis) { r.Freeze() }, func(r *Redis) { r.Thaw() }},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			redis := StartSingle(t, GroupOptions{})
			node := StartNode(t, redis, newSQLite(t))
			room := node.NewRoom()
			phones, poll, desk := seat(t, node, room, 100), room.Launch("polls", abc()), room.Host.Connect()
			must(t, phones.Connect(t.Context()))
			before := node.Metrics()["go_goroutines"]

			outage.begin(redis.Servers[0])
			expectUnavailable(t, phones, func(ctx context.Context, phone *hall.Phone) error { return phone.Vote(ctx, poll, 1) })
			room.Host.Refused(503, "unavailable", "GET "+room.Path, nil)
			if node.IsReady() {
				t.Error("ready without Redis")
			}
			Eventually(t, "nothing to be left waiting", func() bool {
				metrics := node.Metrics()
				return metrics[`plenum_queue_depth{queue="batches"}`] == 0 && metrics["go_goroutines"] < before+30
			})

			outage.end(redis.Servers[0])
			for _, phone := range phones {
				Eventually(t, "a vote to pass on the same socket", func() bool { return phone.Vote(t.Context(), poll, 1) == nil })
			}
			awaitShown(t, desk, poll, "counts", "[0,100,0]")
			Eventually(t, "the node to be ready", node.IsReady)
		})
	}
}

func TestLecturesGoOnWhileSQLIsAway(t *testing.T) {
	t.Parallel()
	for name, start := range map[string]func(testing.TB) *SQL{"postgres": StartPostgres, "mariadb": StartMariaDB} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			sql := start(t)
			database, _ := sql.NewDatabase(t)
			node := StartNode(t, StartSingle(t, GroupOptions{}), database)
			host := node.Admin()
			for _, outage := range []struct{ begin, end func() }{{sql.Crash, sql.Start}, {sql.Freeze, sql.Thaw}} {
				room := host.NewRoom()
				outage.begin()
				phones := seat(t, node, room, 50)
				expectUnavailable(t, phones, func(ctx context.Context, _ *hall.Phone) error {
					_, err := node.Client(host.Token).Call(ctx, http.MethodGet, "/quiz-sets", nil)
					return err
				})
				must(t, phones.Connect(t.Context()))
				poll := room.Launch("polls", abc())
				must(t, phones.Vote(t.Context(), poll, func(*hall.Phone) int { return 2 }))
				Expect(t, host.Do("POST /polls/"+poll+"/close", nil), "counts", "[0,0,50]")
				if !node.IsReady() {
					t.Error("not ready without SQL")
				}
				host.Refused(503, "unavailable", "POST "+room.Path+"/end", nil)

				outage.end()
				awaitReply(t, host, "POST "+room.Path+"/end", nil)
				report := host.Do("GET "+room.Path+"/reports", nil).Get("items.0.id").Str
				Expect(t, host.Do("GET /reports/"+report, nil), "items.0.poll.counts", "[0,0,50]")
			}
		})
	}
}

func TestNobodyIsShownAWrongResultAfterRedisComesBackEmpty(t *testing.T) {
	t.Parallel()
	redis := StartSingle(t, GroupOptions{})
	a, b := startPair(t, redis)
	room, server := a.NewRoom(), redis.Servers[0]
	ada, saved, open := room.Join("Ada").Via(b), room.Launch("polls", abc()), room.Launch("polls", abc())
	phone := ada.Connect()
	ada.Do(votesOf(saved), pick(0))
	ada.Do(votesOf(open), pick(1))
	room.Host.Do("POST /polls/"+saved+"/close", nil)
	ada.Do("POST "+room.Path+"/qa", Body{"text": "Before"})
	Eventually(t, "the saves", func() bool {
		entries, _ := server.Client.ZScan(t.Context(), "room:{"+room.ID+"}:due", 0, "*:unsaved", 100).Val()
		return len(entries) == 0
	})

	folder := server.Client.ConfigGet(t.Context(), "dir").Val()["dir"]
	server.Kill()
	must(t, os.RemoveAll(filepath.Join(folder, "appendonlydir")))
	server.Start()
	if code := phone.AwaitClose(); code != 4401 {
		t.Errorf("the phone was told %d, and not to join again", code)
	}
	Eventually(t, "the nodes", func() bool { return a.IsReady() && b.IsReady() })
	again, host := room.Join("Ada").Via(b), a.Admin()
	again.Refused(404, "poll_not_found", votesOf(open), pick(1))
	Expect(t, again.State(), "polls.#", "0", "room.seats", "1")
	again.Do("POST "+room.Path+"/qa", Body{"text": "After"})
	host.Do("POST "+room.Path+"/end", nil)
	var counts, asked []string
	for _, run := range host.Do("GET "+room.Path+"/reports", nil).Get("items.#.id").Array() {
		report := host.Do("GET /reports/"+run.Str, nil)
		for _, poll := range report.Get("items.#.poll.counts").Array() {
			counts = append(counts, poll.Raw)
		}
		for _, text := range report.Get("qa.#.text").Array() {
			asked = append(asked, text.Str)
		}
	}
	if slices.Sort(asked); fmt.Sprint(counts, asked) != "[[1,0,0]] [After Before]" {
		t.Errorf("the reports have the counts %v and the questions %v", counts, asked)
	}
}
