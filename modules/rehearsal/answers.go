package rehearsal

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/tidwall/gjson"

	"plenum/internal/client"
)

func pick[T any](from []T) T { return from[rand.IntN(len(from))] }

// favour picks unevenly, so that results have a winner.
func favour[T any](from []T) T { return from[min(rand.IntN(len(from)), rand.IntN(len(from)))] }

// answerTo gives the command that answers what an event has opened, and a maker of each person's data. It is nil for other events.
func (s script) answerTo(event client.Event) (command string, data func() client.Body) {
	item, id := event.Data, event.Data.Get("id").Str
	switch {
	case event.Type == "poll.opened":
		liking := rand.Perm(len(item.Get("options").Array()))
		return "poll.vote", func() client.Body {
			field, value := s.vote(item, liking)
			return client.Body{"poll": id, field: value}
		}
	case event.Type == "question.opened":
		return "question.answer", func() client.Body { return client.Body{"question": id, "text": pick(s.remarks)} }
	case event.Type == "quiz.updated" && item.Get("phase").Str == "question" && !item.Get("paused").Bool():
		liking := rand.Perm(len(item.Get("prompt.options").Array()))
		return "quiz.answer", func() client.Body {
			field, value := s.guess(item.Get("prompt.kind").Str, liking)
			return client.Body{"quiz": id, "question": item.Get("question").Int(), field: value}
		}
	}
	return "", nil
}

// vote takes the options in the order in which this audience likes them.
func (s script) vote(poll gjson.Result, liking []int) (field string, value any) {
	low, high := poll.Get("min"), poll.Get("max")
	switch poll.Get("kind").Str {
	case "words":
		return "words", []string{favour(s.words)}
	case "ranking":
		ranked, i, j := slices.Clone(liking), rand.IntN(len(liking)), rand.IntN(len(liking))
		ranked[i], ranked[j] = ranked[j], ranked[i]
		return "choices", ranked
	case "rating", "number":
		from, to := low.Num, high.Num
		if !low.Exists() && high.Exists() && to <= 0 {
			from = to - 100
		}
		if !high.Exists() {
			to = from + 100
		}
		return "value", min(to, max(from, math.Round(from+(to-from)*(0.2+rand.Float64()+rand.Float64())/2)))
	}
	return "choices", []int{favour(liking)}
}

func (s script) guess(kind string, liking []int) (field string, value any) {
	switch kind {
	case "typed":
		return "text", favour(s.guesses)
	case "number":
		return "number", 76 + rand.IntN(24)
	case "multiple":
		return "choices", rand.Perm(len(liking))[:1+rand.IntN(min(2, len(liking)))]
	}
	return "choices", []int{favour(liking)}
}
