package test

import (
	"fmt"
	"sync"
	"testing"

	"plenum/internal/client"
	. "plenum/test/harness"
)

func TestPolls(t *testing.T) {
	Scenarios(t, aRetryCountsOnce, votesRacingTheCloseAreCountedOrRefused, votesMayBeChangedUntilTheClose,
		draftsArePreparedAndRearranged, deadlinesAreCappedAndExtended, withheldResultsReachNoPhone, onlyNamedPollsLinkPeopleToChoices)
}

func aRetryCountsOnce(t *testing.T, s *Server) {
	room := s.NewRoom()
	ada, late := room.Join("Ada"), room.Join("Late")
	poll := room.Launch("polls", abc(Body{"multiple": true}))
	outcomes := rush(20, func(i int) error {
		_, err := ada.Try(votesOf(poll), []Body{pick(0, 2), pick(2, 0)}[i%2])
		return err
	})
	if outcomes[""] != 20 {
		t.Fatalf("the same vote 20 times: %v", outcomes)
	}
	ada.Connect().Do("poll.vote", Body{"poll": poll, "choices": []int{0, 2}})
	ada.Refused(409, "already_voted", votesOf(poll), pick(1))
	room.Host.Do("POST /polls/"+poll+"/close", nil)
	ada.Refused(409, "already_voted", votesOf(poll), pick(0, 2))
	late.Refused(409, "poll_closed", votesOf(poll), pick(1))
	room.Host.Refused(409, "poll_closed", "POST /polls/"+poll+"/open", nil)
	Expect(t, room.Host.Do("POST /polls/"+poll+"/close", nil), "counts", "[1,0,1]", "voters", "1")
}

func votesRacingTheCloseAreCountedOrRefused(t *testing.T, s *Server) {
	room := s.NewRoom()
	phones := fillHall(t, s, room, 120)
	poll := room.Launch("polls", abc(nil))
	var mu sync.Mutex
	var acknowledged [3]int
	closed := make(chan struct{})
	closeNow := sync.OnceFunc(func() {
		go func() {
			defer close(closed)
			_, _ = room.Host.Try("POST /polls/"+poll+"/close", nil) // A failure shows in the outcomes.
		}()
	})
	// Twenty queues of six votes. The first acknowledgement sets off the close, and the last votes wait for it.
	outcomes := rush(20, func(queue int) error {
		for i, phone := range phones[6*queue : 6*queue+6] {
			if i == 5 {
				<-closed
			}
			err := phone.Vote(t.Context(), poll, i%3)
			if closeNow(); err != nil {
				return err
			}
			mu.Lock()
			acknowledged[i%3]++
			mu.Unlock()
		}
		return nil
	})
	if outcomes["poll_closed"] != 20 {
		t.Fatalf("every queue should end in poll_closed: %v", outcomes)
	}
	a, b, c := acknowledged[0], acknowledged[1], acknowledged[2]
	Expect(t, room.Host.Do("GET /polls/"+poll, nil), "counts", fmt.Sprintf("[%d,%d,%d]", a, b, c), "voters", fmt.Sprint(a+b+c))
	Expect(t, savedRecord(t, s, poll), "ballots.#", fmt.Sprint(a+b+c))
}

func votesMayBeChangedUntilTheClose(t *testing.T, s *Server) {
	room := s.NewRoom()
	ada, poll := room.Join("Ada"), room.Launch("polls", abc(Body{"changeable": true}))
	for _, step := range []struct {
		seq, choice  int
		code, counts string
	}{
		{1, 0, "", "[1,0,0]"}, {3, 2, "", "[0,0,1]"}, {2, 1, "stale_vote", "[0,0,1]"}, {3, 2, "", "[0,0,1]"}, {0, 1, "already_voted", "[0,0,1]"},
	} {
		if _, err := ada.Try(votesOf(poll), Body{"choices": []int{step.choice}, "seq": step.seq}); client.Code(err) != step.code {
			t.Fatalf("%+v: %v", step, err)
		}
		Expect(t, ada.Do("GET /polls/"+poll, nil), "counts", step.counts, "voters", "1")
	}
	room.Host.Do("POST /polls/"+poll+"/close", nil)
	ada.Refused(409, "poll_closed", votesOf(poll), Body{"choices": []int{0}, "seq": 4})
}

func draftsArePreparedAndRearranged(t *testing.T, s *Server) {
	room := s.NewRoom()
	host, ada := room.Host, room.Join("Ada")
	phone, dashboard := ada.Connect(), host.Connect()
	made := host.Do("POST "+room.Path+"/polls/batch", Body{"items": []Body{abc(Body{"title": "One"}), abc(Body{"title": "Two"}), abc(Body{"title": "Three"})}})
	one, two, three := made.Get("items.0.id").Str, made.Get("items.1.id").Str, made.Get("items.2.id").Str
	host.Do("PUT /polls/"+two, Body{"title": "Deux", "options": []string{"Oui", "Non"}})
	host.Do("PUT "+room.Path+"/agenda", Body{"ids": []string{three, two, one}})
	host.Do("POST /polls/"+two+"/duplicate", nil)
	host.Do("DELETE /polls/"+one, nil)
	Expect(t, host.State(), "polls.#.title", `["Three","Deux","Deux"]`, "polls.2.options", `["Oui","Non"]`, "agenda.0", quoted(three))
	host.Refused(404, "poll_not_found", "GET /polls/"+one, nil)
	host.Refused(409, "poll_not_open", "POST /polls/"+two+"/close", nil)
	ada.Refused(409, "poll_not_open", votesOf(two), pick(0))

	host.Do("POST /polls/"+two+"/open", nil)
	host.Refused(409, "poll_not_draft", "PUT /polls/"+two, abc(nil))
	ada.Do(votesOf(two), pick(0))
	Expect(t, host.Do("POST /polls/"+two+"/duplicate", nil), "status", `"draft"`, "voters", "0")
	host.Do("DELETE /polls/"+two, nil)
	phone.Await("poll.deleted", "id", quoted(two))
	dashboard.Await("poll.discarded", "id", quoted(one))
	ada.NeverSaw(one, three)
	ada.Refused(404, "poll_not_found", votesOf(two), pick(0))
}

func deadlinesAreCappedAndExtended(t *testing.T, s *Server) {
	room := s.NewRoom()
	unlimited := room.Host.Do("POST "+room.Path+"/polls", abc(Body{"open": true}))
	limited := "POST /polls/" + room.Launch("polls", abc(Body{"timeLimit": 600}))
	room.Host.Do(limited+"/extend", Body{"seconds": 30, "key": "retried"})
	extended := room.Host.Do(limited+"/extend", Body{"seconds": 30, "key": "retried"})
	if lasts := unlimited.Get("deadline").Int() - unlimited.Get("openedAt").Int(); lasts != 7200_000 {
		t.Errorf("a poll with no limit lasts %d ms", lasts)
	}
	if lasts := extended.Get("deadline").Int() - extended.Get("openedAt").Int(); lasts != 630_000 {
		t.Errorf("600 s extended by 30 lasts %d ms", lasts)
	}
	capped := room.Host.Do(limited+"/extend", Body{"seconds": 7200})
	if left := capped.Get("deadline").Int() - room.Host.State().Get("now").Int(); left > 7300_000 || left < 7000_000 {
		t.Errorf("the longest extension leaves %d ms", left)
	}
	room.Host.Do(limited+"/close", nil)
	room.Host.Refused(409, "poll_closed", limited+"/extend", Body{"seconds": 30})
}

func withheldResultsReachNoPhone(t *testing.T, s *Server) {
	for results, shownBy := range map[string]string{"after_close": "close", "host": "reveal"} {
		room := s.NewRoom(Body{"capacity": 77})
		ada, ben, display := room.Join("Ada"), room.Join("Secret Ben"), room.Grant("display")
		screens := []*Screen{ada.Connect(), display.Connect()}
		draft := room.Host.Do("POST "+room.Path+"/polls", abc(Body{"title": "Secret draft"})).Get("id").Str
		poll := room.Launch("polls", abc(Body{"results": results, "named": true}))
		ben.Do(votesOf(poll), pick(1))
		for _, screen := range screens {
			screen.Await("poll.tally", "voters", "1")
		}
		Expect(t, room.Host.Do("GET /polls/"+poll, nil), "counts", "[0,1,0]")
		if shownBy == "reveal" {
			room.Host.Do("POST /polls/"+poll+"/close", nil)
			screens[0].Await("poll.closed")
		}
		for _, viewer := range []*Actor{ada, display} {
			for _, path := range []string{"/polls/" + poll, room.Path, room.Path + "/state", room.Path + "/state?after=0"} {
				viewer.Do("GET "+path, nil)
			}
			viewer.Connect().Do("poll.get", Body{"id": poll})
			viewer.Refused(404, "poll_not_found", "GET /polls/"+draft, nil)
			viewer.Refused(403, "forbidden", "GET /polls/"+poll+"/voters", nil)
			viewer.Refused(403, "forbidden", "GET "+room.Path+"/participants", nil)
			viewer.NeverSaw(`"counts"`, `"choices"`, `"capacity"`, "Secret", ben.ID, draft)
		}
		room.Host.Do("POST /polls/"+poll+"/"+shownBy, nil)
		for _, screen := range screens {
			screen.Await(map[string]string{"close": "poll.closed", "reveal": "poll.updated"}[shownBy], "counts", "[0,1,0]")
		}
	}
}

func onlyNamedPollsLinkPeopleToChoices(t *testing.T, s *Server) {
	room := s.NewRoom()
	ada, host := room.Join("Ada"), room.Host.Connect()
	anonymous := room.Launch("polls", abc(nil))
	ada.Do(votesOf(anonymous), pick(2))
	host.Await("poll.tally", "voters", "1")
	room.Host.Refused(409, "not_closed", "GET /polls/"+anonymous+"/voters", nil)
	room.Host.Do("POST /polls/"+anonymous+"/close", nil)
	Expect(t, room.Host.Do("GET /polls/"+anonymous+"/voters", nil), "items.#.name", `["Ada"]`)
	Expect(t, ada.State(), "polls.0.named", "false", "you.polls.*", `{"seq":0}`)
	Expect(t, savedRecord(t, s, anonymous), "ballots.#.name", `["Ada"]`, "ballots.#.choice", "[]", "counts.2", "1")
	room.Host.State()
	room.Host.NeverSaw(`"choices"`)

	named := room.Launch("polls", abc(Body{"named": true}))
	ada.Do(votesOf(named), pick(1))
	Expect(t, ada.Do("GET /polls/"+named, nil), "named", "true")
	Expect(t, room.Host.Do("GET /polls/"+named+"/voters", nil), "items.0.name", `"Ada"`, "items.0.choices", "[1]")
	room.Host.Do("POST /polls/"+named+"/close", nil)
	Expect(t, savedRecord(t, s, named), "ballots.#.choice", `["1"]`)
}
