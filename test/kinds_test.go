package test

import (
	"fmt"
	"strings"
	"testing"

	"golang.org/x/sync/errgroup"

	. "plenum/test/harness"
)

// kindsRoom is a room with a projector and three people, of whom the first votes by socket.
type kindsRoom struct {
	*Room
	people      []*Actor
	display     *Actor
	wall, phone *Screen
}

func newKindsRoom(s *Server) kindsRoom {
	room := s.NewRoom()
	r := kindsRoom{Room: room, people: []*Actor{room.Join("Ada"), room.Join("Ben"), room.Join("Cy")}, display: room.Grant("display")}
	r.wall, r.phone = r.display.Connect(), r.people[0].Connect()
	return r
}

func (r kindsRoom) vote(poll, field string, answers ...any) {
	r.phone.Do("poll.vote", Body{"poll": poll, field: answers[0]})
	for i, answer := range answers[1:] {
		r.people[i+1].Do("POST /polls/"+poll+"/votes", Body{field: answer})
	}
}

func TestKindsAreCountedAndShown(t *testing.T) {
	OnBothEngines(t, func(t *testing.T, s *Server) {
		r := newKindsRoom(s)
		for _, c := range []struct {
			spec    Body
			field   string
			answers []any
			own     string
			want    []string
		}{
			{Body{"kind": "rating", "min": 0, "max": 3}, "value", []any{0, 3, 3}, "0", []string{"counts", "[1,0,0,2]", "summary.mean", "2"}},
			{
				Body{"kind": "ranking", "options": []string{"A", "B", "C"}}, "choices", []any{[]int{2, 0, 1}, []int{2, 1, 0}}, "[2,0,1]",
				[]string{"ranking.#.option", "[2,0,1]", "ranking.#.place", "[1,2,2]", "ranking.#.mean", "[1,2.5,2.5]", "ranking.#.firsts", "[2,0,0]"},
			},
			{Body{"kind": "number"}, "value", []any{-3.5, 1000, 10}, "-3.5", []string{"summary.median", "10", "histogram.bins.0", `{"from":-200,"to":0,"count":1}`}},
			{
				Body{"kind": "words"}, "words", []any{[]string{"Straße", "STRASSE"}, []string{"Straße!", "海"}, []string{"strasse"}}, `["Straße"]`,
				[]string{"cloud.words", `[{"text":"Straße","count":3},{"text":"海","count":1}]`},
			},
		} {
			c.spec["title"] = "Well?"
			poll := r.Launch("polls", c.spec)
			r.vote(poll, c.field, c.answers...)
			r.vote(poll, c.field, c.answers...) // A retry changes nothing.
			r.people[0].Refused(409, "already_voted", "POST /polls/"+poll+"/votes", Body{c.field: c.answers[1]})
			r.wall.Await("poll.tally", c.want...)
			r.phone.Await("poll.tally", c.want...)
			own := "you.polls." + strings.ReplaceAll(poll, ".", `\.`) + "." + c.field
			Expect(t, r.people[0].State(), own, c.own)

			Expect(t, r.Host.Do("POST /polls/"+poll+"/close", nil), c.want...)
			r.phone.Await("poll.closed", c.want...)
			Expect(t, r.people[0].State(), own, "")

			c.spec["results"] = "host"
			withheld := r.Launch("polls", c.spec)
			r.vote(withheld, c.field, c.answers...)
			Expect(t, r.display.Do("GET /polls/"+withheld, nil), kindsNoResults...)
			r.wall.Await("poll.tally", append([]string{"poll", `"` + withheld + `"`}, kindsNoResults...)...)
		}
	})
}

var kindsNoResults = []string{"counts", "", "ranking", "", "summary", "", "histogram", "", "cloud", ""}

func TestKindsRefuseWhatDoesNotFit(t *testing.T) {
	r := newKindsRoom(Start(t))
	refuse := func(actor *Actor, route string, body Body, field string) {
		t.Helper()
		if refusal := actor.Refused(400, "invalid_input", route, body); !strings.HasPrefix(refusal.Message, field+" ") {
			t.Errorf("%v: %q does not name %s", body, refusal.Message, field)
		}
	}
	two := []string{"A", "B"}
	for field, specs := range map[string][]Body{
		"kind":    {{"kind": "essay"}},
		"options": {{}, {"kind": "ranking", "options": two[:1]}, {"kind": "words", "options": two}},
		"correct": {{"options": two, "correct": []int{2}}, {"options": two, "correct": []any{nil}}, {"kind": "ranking", "options": two, "correct": []int{0}}},
		"max":     {{"kind": "rating", "max": 11}, {"kind": "rating", "max": 4.5}, {"kind": "number", "min": 3, "max": 3}, {"options": two, "max": 0}},
	} {
		for _, spec := range specs {
			spec["title"] = "Well?"
			refuse(r.Host, "POST "+r.Path+"/polls", spec, field)
		}
	}
	for _, c := range []struct {
		spec    Body
		field   string
		answers []any
	}{
		{Body{"kind": "rating"}, "value", []any{nil, 0, 6, 2.5, "3"}},
		{Body{"kind": "rating"}, "choices", []any{[]int{1}}},
		{Body{"kind": "number", "min": 0}, "value", []any{nil, -1, 1e101, 1e-101, "3,5"}},
		{Body{"kind": "ranking", "options": two}, "choices", []any{[]int{0}, []int{1, 1}, []int{1, 2}}},
		{Body{"kind": "words", "maxWords": 1}, "words", []any{nil, two}},
		{Body{"kind": "words"}, "words[0]", []any{[]string{" "}, []string{"\u200b"}, []string{"a\nb"}, []string{strings.Repeat("a", 41)}}},
	} {
		c.spec["title"] = "Well?"
		poll := r.Launch("polls", c.spec)
		for _, answer := range c.answers {
			refuse(r.people[0], "POST /polls/"+poll+"/votes", Body{strings.TrimSuffix(c.field, "[0]"): answer}, c.field)
		}
		Expect(t, r.Host.Do("GET /polls/"+poll, nil), "voters", "0")
	}
}

func TestKindsRemovedWordReachesOnlyTheHost(t *testing.T) {
	OnBothEngines(t, func(t *testing.T, s *Server) {
		r := newKindsRoom(s)
		poll := r.Launch("polls", Body{"title": "Well?", "kind": "words", "results": "after_close", "changeable": true})
		path := "POST /polls/" + poll
		r.people[1].Do(path+"/votes", Body{"words": []string{"Rude", "typo"}, "seq": 1})
		r.people[1].Do(path+"/votes", Body{"words": []string{"Rude", "kind"}, "seq": 2})
		r.people[1].Refused(403, "forbidden", path+"/words/remove", Body{"word": "kind"})
		r.Host.Refused(404, "word_not_found", path+"/words/remove", Body{"word": "typo"})
		r.Host.Do(path+"/words/remove", Body{"word": "RUDE"})
		r.people[2].Do(path+"/votes", Body{"words": []string{"Ru\u200bde!"}})
		Expect(t, r.Host.Do(path+"/close", nil), "cloud.removed", `[{"text":"Rude","count":2}]`)
		for _, screen := range []*Screen{r.wall, r.phone} {
			screen.Await("poll.closed", "cloud", `{"words":[{"text":"kind","count":1}],"distinct":1}`)
		}
		for _, actor := range []*Actor{r.display, r.people[0]} {
			actor.State()
			if strings.Contains(strings.ToLower(actor.Seen()), "rude") {
				t.Errorf("the removed word leaked: %s", actor.Seen())
			}
		}
		r.Host.Connect().Do("poll.restoreWord", Body{"id": poll, "word": "rude"})
		r.wall.Await("poll.updated", "cloud.words.0", `{"text":"Rude","count":2}`)
	})
}

func TestKindsSecondRoundAndRightAnswer(t *testing.T) {
	OnBothEngines(t, func(t *testing.T, s *Server) {
		r := newKindsRoom(s)
		moderator := r.Grant("moderator")
		moderator.Connect()
		first := r.Launch("polls", Body{"title": "Well?", "options": []string{"A", "B"}, "correct": []int{1}})
		later := r.Host.Do("POST "+r.Path+"/polls", Body{"title": "Later", "kind": "rating"}).Get("id").Str
		r.Host.Refused(409, "poll_not_open", "POST /polls/"+later+"/again", nil)
		r.Host.Refused(409, "no_right_answer", "POST /polls/"+later+"/solve", nil)
		r.vote(first, "choices", []int{0}, []int{0}, []int{0})
		moderator.Refused(403, "forbidden", "POST /polls/"+first+"/again", nil)
		r.people[0].Refused(403, "forbidden", "POST /polls/"+first+"/solve", nil)
		r.Host.Do("POST /polls/"+first+"/reveal", nil) // A second round takes even this back.

		again := r.Host.Do("POST /polls/"+first+"/again", nil)
		second := again.Get("id").Str
		Expect(t, again, "status", `"open"`, "follows", `"`+first+`"`, "counts", "[0,0]", "correct", "[1]")
		Expect(t, r.Host.Do("POST /polls/"+first+"/again", nil), "id", `"`+second+`"`)
		Expect(t, r.Host.State(), "agenda", fmt.Sprintf("[%q,%q,%q]", first, second, later), "polls.0.counts", "[3,0]")
		r.wall.Await("poll.updated", "id", `"`+first+`"`, "repeated", "true", "counts", "")
		r.phone.Await("poll.updated", "id", `"`+first+`"`, "repeated", "true", "counts", "")

		late := r.Join("Late")
		lateScreen := late.Connect()
		r.vote(second, "choices", []int{1}, []int{1}, []int{0})
		r.Host.Do("POST /polls/"+second+"/close", nil)
		lateScreen.Await("poll.closed", "counts", "[1,2]")
		for _, actor := range []*Actor{r.display, r.people[0], moderator, late} {
			Expect(t, actor.Do("GET /polls/"+first, nil), "status", `"closed"`, "counts", "")
			Expect(t, actor.State(), "polls.0.counts", "", "polls.1.counts", "[1,2]")
			if strings.Contains(actor.Seen(), `"correct"`) {
				t.Errorf("the right answer leaked: %s", actor.Seen())
			}
		}
		if strings.Contains(late.Seen(), "[3,0]") {
			t.Errorf("the first round leaked: %s", late.Seen())
		}

		r.Host.Do("POST /polls/"+first+"/reveal", nil)
		r.wall.Await("poll.updated", "id", `"`+first+`"`, "counts", "[3,0]", "correct", "")
		r.Host.Connect().Do("poll.solve", Body{"id": second})
		r.phone.Await("poll.updated", "id", `"`+second+`"`, "correct", "[1]", "solved", "true")
		Expect(t, r.Host.Do("POST /polls/"+second+"/duplicate", nil), "follows", "", "solved", "")

		r.Host.Do("DELETE /polls/"+second, nil)
		Expect(t, r.Host.Do("POST /polls/"+first+"/again", nil), "status", `"open"`, "voters", "0")
	})
}

func TestKindsVoteAgainDoesNotShowResultsThatWaitForTheClose(t *testing.T) {
	r := newKindsRoom(Start(t))
	poll := r.Launch("polls", Body{"title": "Well?", "kind": "number", "results": "after_close"})
	for range 5 {
		r.vote(poll, "value", 7)
		second := r.Host.Do("POST /polls/"+poll+"/again", nil).Get("id").Str
		for _, screen := range []*Screen{r.wall, r.phone} {
			Expect(t, screen.Await("poll.closed", "id", `"`+poll+`"`).Data, kindsNoResults...)
		}
		poll = second
	}
}

// Past 1,000 distinct words tallies are held back, and the last must still arrive.
func TestKindsWideTallyConverges(t *testing.T) {
	const people = 260
	s := Start(t)
	r := newKindsRoom(s)
	poll := r.Launch("polls", Body{"title": "Well?", "kind": "words", "maxWords": 5})
	var group errgroup.Group
	group.SetLimit(20)
	for i := range people {
		group.Go(func() error {
			ticket, err := s.Client("").Call(t.Context(), "POST", "/join", Body{"code": r.Code})
			if err != nil {
				return err
			}
			words := strings.Fields(fmt.Sprintf("a%[1]d b%[1]d c%[1]d d%[1]d e%[1]d", i))
			_, err = s.Client(ticket.Get("token").Str).Call(t.Context(), "POST", "/polls/"+poll+"/votes", Body{"words": words})
			return err
		})
	}
	if err := group.Wait(); err != nil {
		t.Fatal(err)
	}
	r.wall.Await("poll.tally", "cloud.distinct", "1300", "cloud.words.#", "100")
	r.vote(poll, "words", []string{"last"}, []string{"last"})
	r.wall.Await("poll.tally", "cloud.words.0", `{"text":"last","count":2}`)
	r.phone.Await("poll.tally", "cloud.distinct", "1301", "cloud.words.#", "30")
}
