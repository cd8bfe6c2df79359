package test

import (
	"fmt"
	"testing"

	. "plenum/test/harness"
)

func TestQuestions(t *testing.T) {
	Scenarios(t, answersKeepTheirOrderAndText, hiddenAnswersReachOnlyTheHost, manyAnswersArePaged)
}

func answersKeepTheirOrderAndText(t *testing.T, s *Server) {
	room := s.NewRoom()
	question, wall := room.Launch("questions", Body{"title": "Why?"}), room.Grant("display").Connect()
	texts := []string{"zebra", "<script>alert(1)</script>", "tab\tand\nline", "안녕 🌍", "'); DROP TABLE rooms; --", "zebra"}
	var last *Actor
	for _, text := range texts {
		last = room.Join("Secret author")
		last.Do(answersOf(question), Body{"text": text})
		last.Do(answersOf(question), Body{"text": text})
		last.Refused(409, "already_voted", answersOf(question), Body{"text": "something else"})
	}
	wall.Await("question.tally", "voters", "6", "latest.5.text", `"zebra"`)
	reader := room.Join("")
	for _, step := range []string{"open", "close"} {
		room.Host.Do("POST /questions/"+question+"/"+step, nil)
		for _, viewer := range []*Actor{reader, room.Host} {
			listed := viewer.Do("GET /questions/"+question+"/answers", nil).Get("items.#.text").Value()
			if fmt.Sprintf("%q", listed) != fmt.Sprintf("%q", texts) {
				t.Fatalf("after %s the answers are %q", step, listed)
			}
			viewer.NeverSaw("Secret author", last.ID)
		}
	}
	reader.Refused(409, "question_closed", answersOf(question), Body{"text": "late"})
	Expect(t, room.Host.Do("GET /questions/"+question+"/voters", nil), "items.#", "6", "items.#.text", "[]")
	Expect(t, savedRecord(t, s, question), "entries.#", "6", "entries.#.participant", "[]", "ballots.#.choice", "[]")
}

func hiddenAnswersReachOnlyTheHost(t *testing.T, s *Server) {
	room := s.NewRoom()
	host, reader, display := room.Host, room.Join(""), room.Grant("display")
	phone := reader.Connect()
	display.Connect()
	question := room.Launch("questions", Body{"title": "Why?", "results": "host", "named": true})
	path := "/questions/" + question
	room.Join("Secret Ada").Do(answersOf(question), Body{"text": "rude words"})
	room.Join("Secret Ben").Do(answersOf(question), Body{"text": "kind words"})
	phone.Await("question.tally", "voters", "2")
	Expect(t, reader.Do("GET "+path+"/answers", nil), "items", "[]")
	reader.State()
	reader.NeverSaw("words")

	host.Refused(404, "answer_not_found", "PUT "+path+"/answers/2/hidden", nil)
	host.Do("PUT "+path+"/answers/0/hidden", nil)
	host.Do("POST "+path+"/reveal", nil)
	host.Do("POST "+path+"/close", nil)
	phone.Await("question.closed", "latest.#.text", `["kind words"]`)
	for _, viewer := range []*Actor{reader, display} {
		viewer.State()
		Expect(t, viewer.Do("GET "+path+"/answers", nil), "items.#.text", `["kind words"]`)
		viewer.NeverSaw("rude", "Secret")
	}
	Expect(t, host.Do("GET "+path+"/answers", nil), "items.#.name", `["Secret Ada","Secret Ben"]`, "items.0.hidden", "true")
	host.Do("DELETE "+path+"/answers/0/hidden", nil)
	phone.Await("question.updated", "latest.#", "2", "hidden", "0")
}

func manyAnswersArePaged(t *testing.T, s *Server) {
	room := s.NewRoom()
	phones, question := fillHall(t, s, room, 510), room.Launch("questions", Body{"title": "Why?"})
	rush(len(phones), func(i int) error {
		_, err := phones[i].Socket.Call(t.Context(), "question.answer", Body{"question": question, "text": fmt.Sprint(i)})
		return err
	})
	first := room.Host.Do("GET /questions/"+question+"/answers", nil)
	room.Host.Do("POST /questions/"+question+"/close", nil)
	second := room.Host.Do("GET /questions/"+question+"/answers?after="+first.Get("next").Str, nil)
	Expect(t, second, "items.#", "10", "next", "")
	distinct := map[string]bool{}
	for _, text := range append(first.Get("items.#.text").Array(), second.Get("items.#.text").Array()...) {
		distinct[text.Str] = true
	}
	if len(distinct) != len(phones) {
		t.Fatalf("the pages hold %d of %d answers", len(distinct), len(phones))
	}
}
