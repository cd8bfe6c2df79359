package rehearsal

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/tidwall/gjson"

	"plenum/internal/client"
)

// What the simulated people are called, and what they say. The first of each list is said most.
var (
	names = []string{
		"Ada", "Minjun", "Sofia", "Kwame", "Yuki", "Omar", "Priya", "Lars", "Chloe", "Mateo", "Seoyeon", "Ivan", "Amara", "Noah",
		"Leila", "Wei", "Elena", "Tariq", "Hana", "Diego", "Freya", "Ravi", "Zoe", "Jonas", "Imani", "Luca", "Mei", "Sam",
		"Nadia", "Theo", "Aiko", "Femi", "Ines", "Arjun", "Maya", "Emre", "Lena", "Kai", "Rosa", "Jiho",
	}
	words = []string{
		"stories", "clarity", "humour", "examples", "energy", "brevity", "questions", "demos", "honesty", "pace",
		"pictures", "curiosity", "surprise", "structure", "warmth", "focus", "eye contact", "pauses",
	}
	questions = []string{
		"Will the slides be shared afterwards?", "Could you show a real example of this?", "What would you do differently if you started again?",
		"How does this work with a very large audience?", "Where should a beginner start?", "Is this going to be in the exam?",
		"What is the most common mistake?", "Could you go back to the second point?",
	}
	remarks = []string{
		"More examples, please.", "The demo made it click for me.", "A little slower on the hard part.",
		"I would like to try this myself.", "How does it compare with what we did last week?", "Clear so far!",
	}
	guesses = []string{"Gold", "Silver", "No idea"} // They know the built-in quiz a little.
)

func pick[T any](from []T) T { return from[rand.IntN(len(from))] }

// favour picks unevenly, so that results have a winner.
func favour[T any](from []T) T { return from[min(rand.IntN(len(from)), rand.IntN(len(from)))] }

// answerTo gives the command that answers what an event has opened, and a maker of each person's data. It is nil for other events.
func answerTo(event client.Event) (command string, data func() client.Body) {
	item, id := event.Data, event.Data.Get("id").Str
	switch {
	case event.Type == "poll.opened":
		liking := rand.Perm(len(item.Get("options").Array()))
		return "poll.vote", func() client.Body {
			field, value := vote(item, liking)
			return client.Body{"poll": id, field: value}
		}
	case event.Type == "question.opened":
		return "question.answer", func() client.Body { return client.Body{"question": id, "text": pick(remarks)} }
	case event.Type == "quiz.updated" && item.Get("phase").Str == "question" && !item.Get("paused").Bool():
		liking := rand.Perm(len(item.Get("prompt.options").Array()))
		return "quiz.answer", func() client.Body {
			field, value := guess(item.Get("prompt.kind").Str, liking)
			return client.Body{"quiz": id, "question": item.Get("question").Int(), field: value}
		}
	}
	return "", nil
}

// vote takes the options in the order in which this audience likes them.
func vote(poll gjson.Result, liking []int) (field string, value any) {
	low, high := poll.Get("min"), poll.Get("max")
	switch poll.Get("kind").Str {
	case "words":
		return "words", []string{favour(words)}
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

func guess(kind string, liking []int) (field string, value any) {
	switch kind {
	case "typed":
		return "text", favour(guesses)
	case "number":
		return "number", 76 + rand.IntN(24)
	case "multiple":
		return "choices", rand.Perm(len(liking))[:1+rand.IntN(min(2, len(liking)))]
	}
	return "choices", []int{favour(liking)}
}
