//go:build unix

package fault

import (
	"fmt"
	"sync"
	"sync/atomic"

	"github.com/tidwall/gjson"
)

// history is all that was acknowledged in a lecture. Phones retry until they are
// acknowledged or refused, so the report must hold exactly this and nothing else.
type history struct {
	guard     sync.Mutex
	items     []*item
	questions []*audienceQuestion
	upvoted   int // How many of the questions have had their round of upvotes.
}

// item is a poll, a question, or one question of the quiz.
type item struct {
	kind, id string
	round    int
	sent     map[string]string // Each participant's last acknowledged value.
	closes   []gjson.Result    // What the presenter was told on closing it.
}

func (i *item) path() string {
	if i.kind == "quiz" {
		return "/quizzes/" + i.id
	}
	return "/" + i.kind + "s/" + i.id
}

func (i *item) String() string { return fmt.Sprint(i.kind, " ", i.id, "/", i.round) }

type audienceQuestion struct {
	id, text string
	upvotes  atomic.Int64
}

func (h *history) add(kind, id string, round int) *item {
	h.guard.Lock()
	defer h.guard.Unlock()
	h.items = append(h.items, &item{kind: kind, id: id, round: round, sent: map[string]string{}})
	return h.items[len(h.items)-1]
}

func (h *history) acknowledge(to *item, participant, value string) {
	h.guard.Lock()
	defer h.guard.Unlock()
	to.sent[participant] = value
}

func (h *history) addQuestion(id, text string) {
	h.guard.Lock()
	defer h.guard.Unlock()
	h.questions = append(h.questions, &audienceQuestion{id: id, text: text})
}

func (h *history) takeNewQuestions() []*audienceQuestion {
	fresh := h.questions[h.upvoted:]
	h.upvoted = len(h.questions)
	return fresh
}
