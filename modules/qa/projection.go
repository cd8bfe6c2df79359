package qa

import (
	"context"
	"slices"

	"plenum/modules/command"
)

// What an event holds for the audience beside the top, since it goes to every phone.
const (
	eventItems   = 30
	eventUpvotes = 200
)

func (b *board) summary(role command.Role, names map[string]string) Summary {
	summary := Summary{Rev: b.Rev, Approved: b.counts[approved], Answered: b.counts[answered]}
	if role.Is(command.Moderators) {
		summary.Pending = b.counts[pending]
	}
	for _, view := range views(b.spotlit(), role, names) {
		summary.Spotlight = &view
	}
	return summary
}

func (s *Service) readBoard(ctx context.Context, query command.Query) (view command.View[Board, Own], err error) {
	b, err := s.boards.Read(ctx, query.Room)
	if err != nil || len(b.ranked) == 0 {
		return view, err
	}
	upvoted, err := s.live.Upvoted(ctx, query.Room, query.Participants())
	if err != nil {
		return view, err
	}
	shown := [][]*question{b.top, b.fresh(), b.spotlit()}
	if query.Roles.Is(command.Moderators) {
		shown = append(shown, b.queue())
	}
	for _, participant := range query.Participants() {
		shown = append(shown, b.byAsker()[participant])
	}
	names, err := s.names(ctx, query.Room, shown...)

	view.For = func(role command.Role) Board {
		all := Board{Summary: b.summary(role, names), Top: views(b.top, role, names), Fresh: views(b.fresh(), role, names)}
		if role.Is(command.Moderators) {
			all.Queue = views(b.queue(), role, names)
		}
		return all
	}
	view.You = b.own(b.byAsker(), upvoted, names)
	return view, err
}

func (b *board) own(asked map[string][]*question, upvoted map[string][]string, names map[string]string) func(string) *Own {
	return func(participant string) *Own {
		if len(asked[participant])+len(upvoted[participant]) == 0 {
			return nil
		}
		return &Own{Asked: views(asked[participant], command.Participant, names), Upvoted: b.roots(upvoted[participant])}
	}
}

// delta is what one audience is told of the changes after a revision.
type delta struct {
	items   []*question
	upvotes map[string]int
	removed []string
	partial bool
}

func (b *board) deltaForModerators(since int64) delta {
	d := delta{upvotes: map[string]int{}}
	for _, q := range b.ranked {
		if q.rewrittenRev > since || b.climbedRev[q.id] > since {
			d.items = append(d.items, q)
		} else if q.rev > since {
			d.upvotes[q.id] = q.upvotes
		}
	}
	return d
}

func (b *board) deltaForAudience(since int64) delta {
	d := delta{upvotes: map[string]int{}}
	var others []*question
	for _, q := range b.ranked {
		switch rewritten := q.rewrittenRev > since; {
		case !q.isPublic():
			if rewritten && q.ShownAt != 0 {
				d.removed = append(d.removed, q.id)
			}
		case b.isTop(q) && (rewritten || b.climbedRev[q.id] > since):
			d.items = append(d.items, q)
		case rewritten:
			others = append(others, q)
		case q.rev <= since:
		case b.isTop(q) || len(d.upvotes) < eventUpvotes:
			d.upvotes[q.id] = q.upvotes
		default:
			d.partial = true
		}
	}
	slices.SortFunc(others, byFreshness)
	d.items, d.partial = append(d.items, first(eventItems, others)...), d.partial || len(others) > eventItems
	return d
}

func (s *Service) readChanges(ctx context.Context, query command.Query) (view command.View[Changes, Own], err error) {
	b, err := s.boards.Read(ctx, query.Room)
	if err != nil || len(b.ranked) == 0 {
		return view, err
	}
	var upvoted map[string][]string
	if b.mergeRev > query.Since {
		if upvoted, err = s.live.Upvoted(ctx, query.Room, query.Participants()); err != nil {
			return view, err
		}
	}
	audience, moderators := b.deltaForAudience(query.Since), b.deltaForModerators(query.Since)
	rewritten := where(b.ranked, func(q *question) bool { return q.rewrittenRev > query.Since })
	names, err := s.names(ctx, query.Room, moderators.items, b.spotlit())

	view.For = func(role command.Role) Changes {
		d := audience
		if role.Is(command.Moderators) {
			d = moderators
		}
		return Changes{Summary: b.summary(role, names), Items: views(d.items, role, names), Upvotes: d.upvotes, Removed: d.removed, Partial: d.partial}
	}
	view.You = b.own(groupByAsker(rewritten), upvoted, names)
	// A question that waits for approval wakes no phone but its asker's.
	view.Private = len(audience.items)+len(audience.upvotes)+len(audience.removed) == 0 && b.spotlitRev <= query.Since
	return view, err
}
