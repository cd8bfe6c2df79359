//go:build unix

package nodes

import (
	"strings"
	"testing"

	. "plenum/test/harness"
)

// tour uses every live feature, with the presenter on one server and the phones on another.
func tour(t *testing.T, presenters, audience *Server) {
	room := presenters.NewRoom(Body{"chat": true, "points": true, "moderated": true})
	host, ada, ben := room.Host, room.Join("Ada").Via(audience), room.Join("Ben").Via(audience)
	desk, wall, phone, other := host.Connect(), room.Grant("display").Connect(), ada.Connect(), ben.Connect()
	awaitReply(t, host, "GET "+room.Path, nil, "online", "2")

	cursor := ben.State().Get("cursor").Str
	poll := room.Launch("polls", abc())
	Expect(t, ben.Do("GET "+room.Path+"/state?after="+cursor, nil), "room.id", quoted(room.ID))
	awaitShown(t, phone, poll, "status", `"open"`)
	phone.Do("poll.vote", Body{"poll": poll, "choices": []int{1}})
	ada.Via(presenters).Do(votesOf(poll), pick(1))
	ada.Via(presenters).Refused(409, "already_voted", votesOf(poll), pick(2))
	ben.Do(votesOf(poll), pick(2))
	awaitShown(t, wall, poll, "counts", "[0,1,1]")
	host.Do("POST /polls/"+poll+"/close", nil)
	awaitShown(t, phone, poll, "status", `"closed"`)
	awaitShown(t, phone, room.Launch("polls", Body{"title": "Quick", "options": []string{"A", "B"}, "timeLimit": 1}), "reason", `"timeout"`)

	question := room.Launch("questions", Body{"title": "Why?"})
	ada.Do("POST /questions/"+question+"/answers", Body{"text": "Because 🙂"})
	desk.Await("question.tally", "latest.0.text", `"Because 🙂"`)

	asked := ada.Do("POST "+room.Path+"/qa", Body{"text": "Is it on the exam?"}).Get("id").Str
	desk.Await("qa.changed", "pending", "1")
	host.Do("POST /qa/"+asked+"/approve", nil)
	other.Await("qa.changed", "approved", "1")
	ben.Do("PUT /qa/"+asked+"/upvote", nil)
	Expect(t, host.Do("GET "+room.Path+"/qa", nil), "items.0.upvotes", "1")

	ada.Do("POST "+room.Path+"/chat", Body{"text": "Hello"})
	desk.Await("chat.changed", "messages.0.text", `"Hello"`)
	ada.Do("POST "+room.Path+"/reactions", Body{"kind": "clap"})
	ben.Do("PUT "+room.Path+"/hand", nil)
	awaitReply(t, host, "GET "+room.Path+"/state", nil, "reactions.counts.clap", "1", "hands.queue.0.name", `"Ben"`)
	Expect(t, host.Do("GET "+room.Path+"/points", nil), "items.0.name", `"Ada"`)

	set := host.Do("POST /quiz-sets", Body{"title": "Set", "questions": []Body{{"title": "Q", "options": []string{"A", "B"}, "correct": []int{1}, "timeLimit": 600}}})
	quiz := "/quizzes/" + host.Do("POST "+room.Path+"/quizzes", Body{"quizSet": set.Get("id").Str, "leadSeconds": 1, "resultSeconds": 1, "scoring": "accuracy"}).Get("id").Str
	host.Do("POST "+quiz+"/start", nil)
	phone.Await("quiz.updated", "phase", `"question"`)
	ada.Do("POST "+quiz+"/answers", Body{"question": 0, "choices": []int{1}})
	ben.Do("POST "+quiz+"/answers", Body{"question": 0, "choices": []int{0}})
	wall.Await("quiz.updated", "phase", `"finished"`, "leaderboard.#.score", "[1000,0]")

	host.Do("DELETE "+room.Path+"/participants/"+ben.ID, nil)
	if code := other.AwaitClose(); code != 4401 {
		t.Errorf("a removed phone's socket closed with %d", code)
	}
	report := host.Do("POST "+room.Path+"/end", nil).Get("report").Str
	phone.AwaitClose()
	Expect(t, host.Via(audience).Do("GET /reports/"+report, nil), "joined", "2", "items.0.poll.counts", "[0,1,1]", "qa.0.upvotes", "1")
}

func TestEveryFeatureWorksBehindNginx(t *testing.T) {
	t.Parallel()
	a, b := startPair(t, StartSingle(t, GroupOptions{}), "--trusted-proxies", "127.0.0.1")
	front := StartNginx(t, a, b)
	tour(t, front, front)
	for _, node := range []*Server{a, b} {
		var commands float64
		for name, count := range node.Metrics() {
			if strings.HasPrefix(name, "plenum_commands_total") {
				commands += count
			}
		}
		if commands < 10 {
			t.Errorf("a node ran only %v commands", commands)
		}
	}
}
