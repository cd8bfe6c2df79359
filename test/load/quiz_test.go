package main

import (
	"context"
	"flag"
	"fmt"
	"net/http"
	"strconv"
	"testing"
	"time"

	"github.com/tidwall/gjson"

	"plenum/internal/client"
	"plenum/internal/hall"
	"plenum/test/harness"
	"plenum/test/load/rig"
)

var quizPlayers = flag.Int("players", 100, "how many phones play the quiz")

// With -v this reports how long each result took to reach every phone.
func TestAHallFinishesAQuiz(t *testing.T) {
	for _, engine := range []string{"embedded", "redis"} {
		t.Run(engine, func(t *testing.T) {
			if engine == "redis" {
				harness.Need(t, "redis-server")
			}
			ctx, cancel := context.WithTimeout(t.Context(), 5*time.Minute)
			defer cancel()
			server, err := rig.StartPlenum(ctx, harness.Plenum(t), engine, t.TempDir())
			if err != nil {
				t.Fatal(err)
			}
			defer server.Stop()
			playQuiz(ctx, t, server)
		})
	}
}

func playQuiz(ctx context.Context, t *testing.T, server *rig.Server) {
	const questions = 4
	host, err := server.LogIn(ctx)
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	post := func(path string, body client.Body) gjson.Result {
		t.Helper()
		reply, err := host.Call(ctx, http.MethodPost, path, body)
		must(err)
		return reply
	}
	must(err)
	room := post("/rooms", client.Body{"title": "Load"})
	phones, err := hall.Join(ctx, server.Anyone, room.Get("code").Str, *quizPlayers)
	must(err)
	t.Cleanup(phones.Close)
	must(phones.Connect(ctx))

	var set []client.Body
	for i := range questions {
		set = append(set, client.Body{"title": fmt.Sprint("Question ", i), "options": []string{"A", "B", "C", "D"}, "correct": []int{i}, "timeLimit": 120})
	}
	id := post("/rooms/"+room.Get("id").Str+"/quizzes", client.Body{
		"quizSet": post("/quiz-sets", client.Body{"title": "Load", "questions": set}).Get("id").Str, "leadSeconds": 0, "manual": true,
	}).Get("id").Str
	answer := func(ctx context.Context, phone *hall.Phone, question int) error {
		_, err := phone.Socket.Call(ctx, "quiz.answer", client.Body{"quiz": id, "question": question, "choices": []int{choose(phone)}})
		return err
	}

	for question := range questions {
		post("/quizzes/"+id+"/advance", client.Body{})
		must(phones.Await(ctx, showsQuiz("question", question, "")))
		must(phones[1:].Each(ctx, len(phones), func(ctx context.Context, phone *hall.Phone) error { return answer(ctx, phone, question) }))
		lastAnswer := time.Now()
		must(answer(ctx, phones[0], question))
		must(phones.Await(ctx, showsQuiz("result", question, "")))
		t.Logf("result %d on all %d phones %d ms after the last answer was sent", question, len(phones), time.Since(lastAnswer).Milliseconds())
		counts := expectedCounts(phones)
		view, err := host.Call(ctx, http.MethodGet, "/quizzes/"+id, nil)
		if must(err); view.Get("result.stats.counts").Raw != counts {
			t.Fatalf("counted %s, want %s", view.Get("result.stats.counts"), counts)
		}
	}
	post("/quizzes/"+id+"/advance", client.Body{})
	must(phones.Await(ctx, showsQuiz("finished", questions-1, "1"))) // Each phone's one choice was right once.
}

// showsQuiz matches an event or snapshot in this phase and, if given, with this many right answers of one's own.
func showsQuiz(phase string, question int, right string) func(client.Event) bool {
	return func(event client.Event) bool {
		game, own := event.Data, event.You
		if event.Type == "room.snapshot" {
			game, own = game.Get("quiz"), game.Get("you.quiz")
		}
		return game.Get("phase").Str == phase && game.Get("question").Raw == strconv.Itoa(question) && (right == "" || own.Get("right").Raw == right)
	}
}
