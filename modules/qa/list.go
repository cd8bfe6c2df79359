package qa

import (
	"cmp"
	"context"
	"fmt"
	"hash/fnv"
	"math"
	"slices"

	"plenum/modules/command"
)

const pageSize = 100

// place is where a question stands in a sort, the lowest first. A page starts after a place and
// not at an offset, so questions that arrive or leave meanwhile make it repeat or skip nothing.
type place struct{ rank, askedAt int64 }

func (p place) compare(other place) int {
	if p.rank != other.rank {
		return cmp.Compare(p.rank, other.rank)
	}
	return cmp.Compare(p.askedAt, other.askedAt)
}

func placeIn(sort, reader string, q *question) place {
	at := place{askedAt: q.stored.AskedAt}
	switch sort {
	case "oldest":
	case "newest":
		at.rank = -at.askedAt
	case "mixed":
		hash := fnv.New32a()
		_, _ = hash.Write([]byte(q.id + reader)) // A hash's Write never fails.
		at.rank = int64(hash.Sum32())
	default:
		at.rank = -int64(q.upvotes)
	}
	return at
}

func (in *listInput) keeps(q *question, role command.Role) bool {
	moderates := role.Is(command.Moderators)
	if in.Status != "" {
		return q.status() == in.Status && (moderates || q.isPublic())
	}
	return q.isPublic() || moderates && q.status() == pending
}

func (s *Service) list(ctx context.Context, caller command.Caller, in *listInput) (page command.Page[View], err error) {
	after := place{rank: math.MinInt64}
	if in.After != "" {
		if _, err := fmt.Sscanf(in.After, "%d:%d", &after.rank, &after.askedAt); err != nil {
			return page, command.Invalid("after", `must be the "next" of an earlier page`)
		}
	}
	b, err := s.boards.Read(ctx, in.Room)
	if err != nil {
		return page, err
	}
	type placed struct {
		place
		question *question
	}
	rest := make([]placed, 0, len(b.ranked))
	for _, q := range b.ranked {
		if at := placeIn(in.Sort, caller.ID, q); at.compare(after) > 0 && in.keeps(q, caller.Role) {
			rest = append(rest, placed{at, q})
		}
	}
	slices.SortFunc(rest, func(a, b placed) int { return a.compare(b.place) })
	var shown []*question
	for _, entry := range first(pageSize, rest) {
		shown = append(shown, entry.question)
	}
	if page, err = s.page(ctx, in.Room, caller.Role, shown); len(rest) > pageSize {
		last := rest[pageSize-1]
		page.Next = fmt.Sprintf("%d:%d", last.rank, last.askedAt)
	}
	return page, err
}

func (s *Service) similar(ctx context.Context, caller command.Caller, in *similarInput) (command.Page[View], error) {
	const most = 5
	b, err := s.boards.Read(ctx, in.Room)
	if err != nil || b.index == nil {
		return command.Page[View]{}, err
	}
	var found []*question
	for _, match := range b.index.search(string(in.Text)) {
		// The index also remembers what has since been reworded or taken down.
		if q := b.byID[match.id]; q != nil && q.isPublic() && q.Text == match.text {
			if found = append(found, q); len(found) == most {
				break
			}
		}
	}
	return s.page(ctx, in.Room, caller.Role, found)
}
