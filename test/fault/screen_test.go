//go:build unix

package fault

import (
	"fmt"
	"strings"
	"sync"

	"github.com/tidwall/gjson"

	"plenum/internal/client"
)

// screen is what a phone shows, built from a snapshot and the events after it.
type screen struct {
	mu     sync.Mutex
	rev    int64
	facts  map[string]string
	closed map[string]bool // The closes announced since the snapshot.
}

func (s *screen) reset(snapshot gjson.Result) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.load(snapshot)
}

func (s *screen) load(snapshot gjson.Result) {
	s.facts, s.closed = map[string]string{}, map[string]bool{}
	for name, part := range snapshot.ForEach {
		switch name.Str {
		case "rev":
			s.rev = part.Int()
		case "polls", "questions":
			for _, item := range part.ForEach {
				s.note(item.Get("id").Str, item)
			}
		case "quiz":
			s.note("quiz", part)
		case "qa":
			s.noteBoard(part, "top", "fresh")
		case "you":
			s.note("own", part.Get("quiz"))
		}
	}
}

func (s *screen) apply(event client.Event) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if event.Type == "room.snapshot" {
		s.load(event.Data)
		return nil
	}
	if event.Rev < s.rev {
		return fmt.Errorf("%s came with revision %d after %d", event.Type, event.Rev, s.rev)
	}
	s.rev = event.Rev
	switch kind, change, _ := strings.Cut(event.Type, "."); {
	case event.Type == "quiz.updated":
		s.note("quiz", event.Data)
		s.note("own", event.You)
	case kind == "qa":
		s.noteBoard(event.Data, "items")
	case change == "tally":
		s.note(event.Data.Get(kind).Str, event.Data)
	case kind == "poll" || kind == "question":
		id := event.Data.Get("id").Str
		if s.note(id, event.Data); change == "closed" {
			if s.closed[id] {
				return fmt.Errorf("%s was closed twice", id)
			}
			s.closed[id] = true
		}
	}
	return nil
}

func (s *screen) note(thing string, view gjson.Result) {
	for field, value := range view.ForEach {
		switch field.Str {
		case "status", "closedAt", "voters", "counts", "latest", "phase", "leaderboard", "score", "rank", "approved", "upvotes":
			s.facts[thing+" "+field.Str] = value.Raw
		}
	}
}

func (s *screen) noteBoard(board gjson.Result, lists ...string) {
	s.facts["qa approved"] = board.Get("approved").Raw
	for _, list := range lists {
		for _, question := range board.Get(list).Array() {
			s.note(question.Get("id").Str, question)
		}
	}
	for id, upvotes := range board.Get("upvotes").Map() {
		s.facts[id+" upvotes"] = upvotes.Raw
	}
}

// difference names something that a new snapshot shows otherwise, if there is any.
func (s *screen) difference(snapshot gjson.Result) string {
	var fresh screen
	fresh.load(snapshot)
	s.mu.Lock()
	defer s.mu.Unlock()
	for fact, value := range fresh.facts {
		if s.facts[fact] != value {
			return fmt.Sprintf("%s is %.200s, and on the server %.200s", fact, s.facts[fact], value)
		}
	}
	return ""
}
