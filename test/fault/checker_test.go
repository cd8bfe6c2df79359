//go:build unix

package fault

import (
	"context"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"time"

	"github.com/tidwall/gjson"

	"plenum/internal/hall"
)

// ledger counts facts, such as "poll x has a 2" or "Ada scored 1000 in quiz y".
type ledger map[string]int

func (l ledger) add(times int, fact ...any) { l[fmt.Sprintln(fact...)] += times }

// check compares what was acknowledged with what a run's report holds.
func (h *history) check(report gjson.Result, seats int) (violations []string) {
	found, named := reported(report)
	owed := h.acknowledged(named)
	owed.add(seats, "seats")
	for fact := range found {
		owed[fact] += 0
	}
	for _, fact := range slices.Sorted(maps.Keys(owed)) {
		verdict := "lost"
		if found[fact] > owed[fact] {
			verdict = "counted too often"
		}
		if found[fact] != owed[fact] {
			violations = append(violations, fmt.Sprintf("%s: %d acknowledged, %d reported: %s", verdict, owed[fact], found[fact], fact))
		}
	}
	return append(violations, h.checkCloses(report)...)
}

func (h *history) acknowledged(named map[string]bool) ledger {
	facts := ledger{}
	for _, item := range h.items {
		for participant, value := range item.sent {
			facts.add(1, item, "people")
			facts.add(1, item, "value", value)
			if item.kind == "quiz" && value == options[rightOption] {
				facts.add(1000, item.id, "score of", participant)
			}
			if !named[item.id] {
				value = ""
			}
			facts.add(1, item, "from", participant, value)
		}
	}
	for _, question := range h.questions {
		facts.add(1, "asked", question.id, question.text)
		facts.add(int(question.upvotes.Load()), "upvotes of", question.id)
	}
	return facts
}

func reported(report gjson.Result) (facts ledger, named map[string]bool) {
	facts, named = ledger{}, map[string]bool{}
	addCounts := func(to *item, counts gjson.Result) {
		for option, count := range counts.Array() {
			facts.add(int(count.Int()), to, "value", options[option])
		}
	}
	var items []item
	for _, entry := range report.Get("items").Array() {
		it := item{kind: entry.Get("kind").Str, id: entry.Get("id").Str}
		items, named[it.id] = append(items, it), entry.Get("named").Bool()
		if it.kind != "quiz" {
			facts.add(int(entry.Get("answered").Int()), &it, "people")
		}
		addCounts(&it, entry.Get("poll.counts"))
		for _, answer := range entry.Get("answers").Array() {
			facts.add(1, &it, "value", answer.Get("text").Str)
		}
		for _, round := range entry.Get("quiz.rounds").Array() {
			it.round = int(round.Get("index").Int())
			facts.add(int(round.Get("answered").Int()), &it, "people")
			addCounts(&it, round.Get("counts"))
		}
		for _, standing := range entry.Get("quiz.standings").Array() {
			facts.add(int(standing.Get("score").Int()), it.id, "score of", standing.Get("participant").Str)
		}
	}
	for _, person := range report.Get("people").Array() {
		facts.add(1, "seats")
		id := person.Get("id").Str
		for _, response := range person.Get("responses").Array() {
			it := items[response.Get("item").Int()]
			it.round = int(response.Get("round").Int())
			facts.add(1, &it, "from", id, response.Get("text").Str)
		}
	}
	for _, question := range report.Get("qa").Array() {
		facts.add(1, "asked", question.Get("id").Str, question.Get("text").Str)
		facts.add(int(question.Get("upvotes").Int()), "upvotes of", question.Get("id").Str)
	}
	return facts, named
}

// checkCloses holds each acknowledged close to be the one and final close.
func (h *history) checkCloses(report gjson.Result) (violations []string) {
	saved := map[string]gjson.Result{}
	for _, poll := range report.Get("items.#.poll").Array() {
		saved[poll.Get("id").Str] = poll
	}
	for _, item := range h.items {
		views := item.closes
		if item.kind == "poll" {
			views = append(views, saved[item.id])
		}
		var outcomes []string
		for _, view := range views {
			outcomes = append(outcomes, view.Get("[status,closedAt,voters,counts]").Raw)
		}
		if len(slices.Compact(slices.Clone(outcomes))) > 1 {
			violations = append(violations, fmt.Sprint("closed more than once: ", item, outcomes))
		}
	}
	return violations
}

// checkScreens waits for the timers and the head count, and then for each phone to show what a new snapshot would.
// No fault runs meanwhile, so nothing makes a phone that is behind reconnect.
func (l *lecture) checkScreens(ctx context.Context, patience time.Duration) error {
	settle := func(ctx context.Context, deadline time.Time, token string, fault func(gjson.Result) string) error {
		for {
			state, err := l.call(ctx, token, http.MethodGet, "/rooms/"+l.id+"/state", nil)
			if err != nil {
				return err
			}
			wrong := fault(state)
			if wrong == "" {
				return nil
			}
			if time.Now().After(deadline) {
				l.violate("%s", wrong)
				return nil
			}
			time.Sleep(200 * time.Millisecond)
		}
	}
	err := settle(ctx, time.Now().Add(recoveryPatience), l.host, func(state gjson.Result) string {
		if open := state.Get(`polls.#(status=="open").id`); open.Exists() {
			return "a timed poll never closed: " + open.Str
		}
		if online := int(state.Get("room.online").Int()); online != len(l.phones) {
			return fmt.Sprintf("the head count is %d, with %d phones", online, len(l.phones))
		}
		return ""
	})
	if err != nil {
		return err
	}
	deadline := time.Now().Add(patience)
	return l.eachPhone(ctx, hall.Doors, func(ctx context.Context, p *phone) error {
		l.count("screens")
		return settle(ctx, deadline, p.token, func(state gjson.Result) string {
			if difference := p.screen.difference(state); difference != "" {
				return "a phone's view differs: " + difference
			}
			return ""
		})
	})
}
