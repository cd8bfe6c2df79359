package test

import (
	"context"
	"fmt"
	"path"
	"strconv"
	"testing"

	"github.com/tidwall/gjson"

	"plenum/internal/hall"
	. "plenum/test/harness"
)

func TestQA(t *testing.T) {
	Scenarios(t, questionsFollowThePublicContract, aQuestionGoesFromSocketToProjector, unapprovedTextReachesNobody,
		anonymousAskersStayUnknown, upvotesAndMergesAreExact, moderatorsDoNotOverwriteEachOther, bulkChangesAreUndone,
		aWithdrawalTakesOnlyItsOwn, similarQuestionsAreFoundInAnyScript, questionsArePagedInEverySort)
}

func qaOf(room *Room) string       { return room.Path + "/qa" }
func moderateIn(room *Room) string { return "POST " + qaOf(room) + "/moderate" }
func upvoteOf(id string) string    { return "PUT /qa/" + id + "/upvote" }

// askAll asks anonymously, and gives the IDs.
func askAll(room *Room, asker *Actor, texts ...string) (ids []string) {
	for _, text := range texts {
		ids = append(ids, asker.Do("POST "+qaOf(room), Body{"text": text}).Get("id").Str)
	}
	return ids
}

func bulk(action string, ids ...string) Body {
	var items []Body
	for _, id := range ids {
		items = append(items, Body{"id": id})
	}
	return Body{"action": action, "items": items}
}

func mergeInto(into string, ids ...string) Body {
	body := bulk("merge", ids...)
	body["into"] = into
	return body
}

func undoOf(reply gjson.Result) Body {
	return Body{"action": "undo", "items": reply.Get("items.#.{id,version}").Value()}
}

func questionsFollowThePublicContract(t *testing.T, s *Server) {
	room := s.NewRoom(Body{"moderated": true})
	ada, ben := room.Join("Ada"), room.Join("Ben")
	id := askAll(room, ada, "Why <b>?")[0]
	Expect(t, ben.Do("GET "+qaOf(room), nil), "items", "[]")
	Expect(t, room.Host.Do("GET "+qaOf(room), nil), "items.#.id", "["+quoted(id)+"]")
	for _, body := range []any{nil, Body{}} {
		room.Host.Do("POST /qa/"+id+"/approve", body)
	}
	Expect(t, ben.Do("GET "+qaOf(room), nil), "items.0.id", quoted(id), "items.0.text", `"Why <b>?"`, "items.0.upvotes", "0")
	for _, body := range []any{nil, Body{}} {
		ben.Do(upvoteOf(id), body)
	}
	Expect(t, ada.Do("GET "+qaOf(room), nil), "items.#.upvotes", "[1]")

	room.Host.Do("PATCH "+room.Path, Body{"moderated": false})
	outcomes := rush(10, func(int) error {
		_, err := ben.Try("POST "+qaOf(room), Body{"text": "Once", "key": "k"})
		return err
	})
	ada.Do("POST "+qaOf(room), Body{"text": "Same key", "key": "k"})
	if outcomes[""] != 10 {
		t.Errorf("the same question 10 times: %v", outcomes)
	}
	Expect(t, ada.Do("GET "+qaOf(room)+"?sort=newest", nil), "items.#.text", `["Same key","Once","Why <b>?"]`)
	room.Host.Do("PATCH "+room.Path, Body{"qa": false})
	ada.Refused(409, "qa_off", "POST "+qaOf(room), Body{"text": "Late"})
}

func aQuestionGoesFromSocketToProjector(t *testing.T, s *Server) {
	room := s.NewRoom(Body{"moderated": true})
	ben := room.Join("Ben")
	asker, voter, desk, wall := room.Join("Ada").Connect(), ben.Connect(), room.Grant("moderator").Connect(), room.Grant("display").Connect()
	id := asker.Do("qa.ask", Body{"text": "Wy?", "named": true}).Get("id").Str
	desk.Await("qa.changed", "pending", "1", "items.0.name", `"Ada"`)
	awaitOwn(t, asker, "qa.changed", "asked.0.status", `"pending"`)
	room.Host.Refused(409, "qa_not_approved", "PUT "+qaOf(room)+"/spotlight", Body{"question": id})
	Expect(t, desk.Do("qa.edit", Body{"id": id, "version": 1, "text": "Why?"}), "original", `"Wy?"`)
	desk.Do("qa.approve", Body{"id": id})
	voter.Await("qa.changed", "items.0.text", `"Why?"`, "items.0.name", `"Ada"`)
	voter.Do("qa.upvote", Body{"id": id})
	Expect(t, ben.State(), "you.qa.upvoted", "["+quoted(id)+"]")
	desk.Do("qa.spotlight", Body{"question": id})
	wall.Await("qa.changed", "spotlight.text", `"Why?"`, "spotlight.upvotes", "1")
	voter.Do("qa.unvote", Body{"id": id})
	for range 2 {
		desk.Do("qa.reply", Body{"id": id, "text": "Because", "key": "k"})
	}
	reply := desk.Do("qa.answer", Body{"id": id}).Get("replies.0.id").Str
	awaitOwn(t, asker, "qa.changed", "asked.0.status", `"answered"`, "asked.0.replies.#.text", `["Because"]`, "asked.0.upvotes", "0")
	Expect(t, desk.Do("qa.deleteReply", Body{"id": id, "reply": reply}), "replies", "")
	desk.Do("qa.reject", Body{"id": id})
	wall.Await("qa.changed", "removed", "["+quoted(id)+"]", "spotlight", "")
	ben.NeverSaw("Wy?")
}

// readAllQA takes every route by which a live room gives out questions.
func readAllQA(room *Room, reader *Actor, like string) {
	reader.State()
	reader.Connect()
	reader.Do("POST "+qaOf(room)+"/similar", Body{"text": like})
	for _, status := range []string{"", "pending", "approved", "answered", "rejected", "merged"} {
		reader.Do("GET "+qaOf(room)+"?status="+status, nil)
	}
}

func unapprovedTextReachesNobody(t *testing.T, s *Server) {
	room := s.NewRoom(Body{"moderated": true, "points": true})
	host, ada, ben, display := room.Host, room.Join("Ada"), room.Join("Ben"), room.Grant("display")
	screens := []*Screen{ben.Connect(), display.Connect()}
	ids := askAll(room, ada, "secret waiting", "secret rejected", "secret merged", "secret reworded")
	host.Do("POST /qa/"+ids[0]+"/replies", Body{"text": "secret reply"})
	host.Do("POST /qa/"+ids[1]+"/reject", nil)
	host.Do("PATCH /qa/"+ids[3], Body{"version": 1, "text": "Fit to show"})
	host.Do(moderateIn(room), mergeInto(ids[3], ids[2]))
	host.Do("POST /qa/"+ids[3]+"/approve", nil)
	host.Refused(409, "qa_cannot_merge", moderateIn(room), mergeInto(ids[0], ids[3]))
	for _, screen := range screens {
		screen.Await("qa.changed", "items.#.text", `["Fit to show"]`)
	}
	Expect(t, ada.State(), "you.qa.asked.#.status", `["pending","rejected","merged","approved"]`)
	ben.Refused(404, "qa_not_found", upvoteOf(ids[0]), nil)
	ben.Refused(404, "qa_not_found", "DELETE /qa/"+ids[0], nil)
	for _, reader := range []*Actor{ben, display} {
		readAllQA(room, reader, "secret waiting")
		for _, id := range ids[:3] {
			reader.Refused(404, "qa_not_found", "GET /qa/"+id, nil)
		}
	}
	report := "/reports/" + host.Do("POST "+room.Path+"/end", nil).Get("report").Str
	stranger, link := s.Actor(""), Body{"token": path.Base(host.Do("POST "+report+"/shares", Body{"withheld": true}).Get("url").Str)}
	Expect(t, stranger.Do("POST /shared-report", link), "qa.#.text", `["Fit to show"]`)
	stranger.Do("POST /own-report", Body{"token": ben.Token})
	for _, reader := range []*Actor{ben, display, stranger} {
		reader.NeverSaw("secret", ids[0], ids[1], ids[2])
	}
}

func anonymousAskersStayUnknown(t *testing.T, s *Server) {
	room := s.NewRoom(Body{"points": true})
	host, zelda := room.Host, room.Join("Zelda")
	readers := []*Actor{host, room.Grant("moderator"), room.Grant("display"), room.Join("Ben")}
	var screens []*Screen
	for _, reader := range readers {
		screens = append(screens, reader.Connect())
	}
	ids := askAll(room, zelda, "Who earns what?", "Something rude")
	host.Do("PUT "+qaOf(room)+"/spotlight", Body{"question": ids[0]})
	blocked := host.Do(moderateIn(room), bulk("block", ids[1]))
	zelda.Refused(403, "blocked", "POST "+qaOf(room), Body{"text": "More"})
	host.Do(moderateIn(room), undoOf(blocked))
	askAll(room, zelda, "Sorry")
	Expect(t, host.Do("GET "+room.Path+"/points", nil), "items", "[]")
	for i, reader := range readers {
		screens[i].Await("qa.changed", "approved", "3")
		readAllQA(room, reader, "Who earns what?")
		reader.Do("GET /qa/"+ids[0], nil)
		reader.NeverSaw("Zelda", zelda.ID)
	}
	report := "GET /reports/" + host.Do("POST "+room.Path+"/end", nil).Get("report").Str
	for _, route := range []string{report, report + "/export?format=json"} {
		Expect(t, host.Do(route, nil), "qa.#", "3", "qa.#.participant", "[]", "qa.#.name", "[]", "qa.#.askedAt", "[]", "people.#(asked>0)", "")
	}
}

func upvotesAndMergesAreExact(t *testing.T, s *Server) {
	room := s.NewRoom()
	host, phones := room.Host, fillHall(t, s, room, 60)
	ids := askAll(room, room.Join("Ada"), "A", "B", "C")
	// The even phones upvote A, every third B and every fifth C, each twice.
	upvoteAll := func(command string, every ...int) error {
		return phones.Each(t.Context(), len(phones), func(ctx context.Context, phone *hall.Phone) (err error) {
			for i := 0; err == nil && i < 2*len(every); i++ {
				if phone.Number%every[i/2] == 0 {
					_, err = phone.Socket.Call(ctx, command, Body{"id": ids[i/2]})
				}
			}
			return err
		})
	}
	upvotes := func(want string) {
		t.Helper()
		Expect(t, host.Do("GET "+qaOf(room)+"?sort=oldest", nil), "items.#.upvotes", want)
	}
	must(t, upvoteAll("qa.upvote", 2, 3, 5))
	upvotes("[30,20,12]")
	host.Do(moderateIn(room), mergeInto(ids[1], ids[2]))
	merged := host.Do(moderateIn(room), mergeInto(ids[0], ids[0], ids[1]))
	upvotes("[44]")
	host.Do(moderateIn(room), undoOf(merged))
	upvotes("[30,28]")
	host.Do(moderateIn(room), bulk("unmerge", ids[2]))
	upvotes("[30,20,12]")

	must(t, upvoteAll("qa.unvote", 1, 1, 1))
	upvotes("[0,0,0]")
	outcomes := rush(3, func(i int) (err error) {
		if i == 0 {
			return upvoteAll("qa.upvote", 2, 3, 5)
		}
		_, err = host.Try(moderateIn(room), mergeInto(ids[0], ids[i]))
		return err
	})
	if outcomes[""] != 3 {
		t.Fatalf("merges during upvotes: %v", outcomes)
	}
	upvotes("[44]")
	must(t, upvoteAll("qa.unvote", 3))
	upvotes("[24]")
}

func moderatorsDoNotOverwriteEachOther(t *testing.T, s *Server) {
	room := s.NewRoom()
	two, ids := []*Actor{room.Host, room.Grant("moderator")}, askAll(room, room.Join("Ada"), "A", "B", "C")
	race := func(n int, refusal string, winners int, route string, body func(i int) Body) {
		t.Helper()
		outcomes := rush(n, func(i int) error {
			_, err := two[i%2].Try(route, body(i))
			return err
		})
		if outcomes[""] != winners || outcomes[refusal] != n-winners {
			t.Fatalf("%s: %v, want %d winners", route, outcomes, winners)
		}
	}
	race(8, "qa_changed", 1, "PATCH /qa/"+ids[0], func(i int) Body { return Body{"version": 1, "text": strconv.Itoa(i)} })
	two[1].Refused(409, "qa_changed", "POST /qa/"+ids[0]+"/reject", Body{"version": 1})
	race(22, "too_many_replies", 20, "POST /qa/"+ids[0]+"/replies", func(i int) Body { return Body{"text": strconv.Itoa(i)} })
	race(2, "qa_cannot_merge", 1, moderateIn(room), func(i int) Body { return mergeInto(ids[1+i], ids[2-i]) })
	Expect(t, two[1].Do("GET "+qaOf(room), nil), "items.#", "2", "items.0.replies.#", "20")
}

func bulkChangesAreUndone(t *testing.T, s *Server) {
	room := s.NewRoom(Body{"moderated": true})
	host, ids := room.Host, askAll(room, room.Join("Ada"), "A", "B", "C")
	statuses := func(want string) {
		t.Helper()
		Expect(t, host.Do("GET "+qaOf(room), nil), "items.#.status", want)
	}
	host.Refused(404, "qa_not_found", moderateIn(room), bulk("approve", ids[0], room.ID+".none"))
	statuses(`["pending","pending","pending"]`)
	host.Do("POST /qa/"+ids[0]+"/approve", nil)
	host.Do(moderateIn(room), undoOf(host.Do(moderateIn(room), bulk("approve", ids...))))
	statuses(`["approved","pending","pending"]`)
	rejected := host.Do(moderateIn(room), bulk("reject", ids...))
	host.Do("POST /qa/"+ids[2]+"/answer", nil)
	host.Refused(409, "qa_changed", moderateIn(room), undoOf(rejected))
	statuses(`["answered"]`)
}

func aWithdrawalTakesOnlyItsOwn(t *testing.T, s *Server) {
	room := s.NewRoom()
	host, ada, ben := room.Host, room.Join("Ada"), room.Join("Ben")
	mine, theirs := askAll(room, ada, "A regrettable question")[0], askAll(room, ben, "Theirs")[0]
	ada.Do(upvoteOf(theirs), nil)
	host.Do(moderateIn(room), mergeInto(mine, theirs))
	Expect(t, ada.State(), "you.qa.upvoted", "["+quoted(mine)+"]")
	ben.Refused(403, "forbidden", "DELETE /qa/"+mine, nil)
	ada.Do("DELETE /qa/"+mine, nil)
	ada.Connect().Do("qa.withdraw", Body{"id": mine})
	host.Refused(409, "qa_withdrawn", "POST /qa/"+mine+"/approve", nil)
	Expect(t, ben.Do("GET "+qaOf(room), nil), "items.#.text", `["Theirs"]`, "items.#.upvotes", "[1]")
	readAllQA(room, host, "A regrettable question")
	host.Do("GET /qa/"+mine, nil)
	host.Do("GET /reports/"+host.Do("POST "+room.Path+"/end", nil).Get("report").Str, nil)
	host.NeverSaw("regrettable")
}

func similarQuestionsAreFoundInAnyScript(t *testing.T, s *Server) {
	room := s.NewRoom()
	ada := room.Join("Ada")
	ids := askAll(room, ada, "Will the slides be shared?", "What is the exam's date?", "Où est le café ?", "考试是什么时候？", "Когда будет экзамен?", "시험은 언제인가요?")
	phone := ada.Connect()
	for i, typed := range []string{"can you share the slides", "date of exam", "CAFE", "什么时候考试", "экзамены когда", "시험 언제"} {
		Expect(t, phone.Do("qa.similar", Body{"text": typed}), "items.#.id", "["+quoted(ids[i])+"]")
	}
	room.Host.Do("POST /qa/"+ids[0]+"/reject", nil)
	for _, typed := range []string{"slides", "parking", ""} {
		Expect(t, phone.Do("qa.similar", Body{"text": typed}), "items", "[]")
	}
}

func questionsArePagedInEverySort(t *testing.T, s *Server) {
	room := s.NewRoom()
	must(t, fillHall(t, s, room, 30).Each(t.Context(), 30, func(ctx context.Context, phone *hall.Phone) (err error) {
		for i := 0; err == nil && i < 4; i++ {
			_, err = phone.Socket.Call(ctx, "qa.ask", Body{"text": fmt.Sprint(phone.Number, "/", i)})
		}
		return err
	}))
	ada := room.Join("Ada")
	for _, sort := range []string{"top", "oldest", "mixed", "newest"} {
		route, seen := "GET "+qaOf(room)+"?sort="+sort, map[string]int{}
		first := ada.Do(route, nil)
		if sort == "newest" {
			askAll(room, ada, "Asked between two pages")
		}
		second := ada.Do(route+"&after="+first.Get("next").Str, nil)
		Expect(t, second, "items.#", "20", "next", "")
		for _, item := range append(first.Get("items").Array(), second.Get("items").Array()...) {
			seen[item.Get("id").Str]++
		}
		if len(seen) != 120 {
			t.Errorf("the pages of %s hold %d of 120 questions", sort, len(seen))
		}
	}
	Expect(t, ada.State(), "qa.approved", "121", "qa.top.#", "20", "qa.fresh.#", "10", "qa.fresh.0.text", `"Asked between two pages"`)
}
