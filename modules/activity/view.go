package activity

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"plenum/events"
	"plenum/modules/command"
	"plenum/redisstore"
)

// phoneHistory is how many closed items of a kind a phone's snapshot holds.
const phoneHistory = 50

// project reads the item that a notice named. If it is gone, nothing is sent.
func project[S Spec, V any](item Item[S], err error, view func(Item[S], command.Role) V) (command.View[V, command.Empty], error) {
	if errors.Is(err, redisstore.ErrMissing) {
		return command.View[V, command.Empty]{}, nil
	}
	return command.Shared(func(role command.Role) V { return view(item, role) }), err
}

func (k *Kind[S, V, T, C]) readItem(ctx context.Context, query command.Query) (command.View[V, command.Empty], error) {
	item, err := k.loaded(ctx, query.ID)
	return project(item, err, k.rules.View)
}

func (k *Kind[S, V, T, C]) readTally(ctx context.Context, query command.Query) (command.View[T, command.Empty], error) {
	item, err := k.loaded(ctx, query.ID)
	return project(item, err, k.rules.Tally)
}

func readDeleted(_ context.Context, query command.Query) (command.View[Deleted, command.Empty], error) {
	return command.Same(Deleted{query.ID}), nil
}

// readAll is the kind's part of a snapshot: the items, and what each participant sent to them.
func (k *Kind[S, V, T, C]) readAll(ctx context.Context, query command.Query) (view command.View[[]V, map[string]Own[C]], err error) {
	stored, err := k.agenda.items(ctx, query.Room, func(ref events.Ref) bool { return ref.Kind == k.rules.Name })
	all := make([]Item[S], len(stored))
	for i := 0; err == nil && i < len(stored); i++ {
		all[i], err = k.decode(ctx, stored[i])
	}
	if err != nil {
		return view, err
	}
	opened := slices.DeleteFunc(slices.Clone(all), func(item Item[S]) bool { return item.Status == redisstore.ItemDraft })
	onPhones := recent(opened)
	refs := make([]events.Ref, len(onPhones))
	for i, item := range onPhones {
		refs[i] = item.Ref
	}
	ballots, err := k.live.Ballots(ctx, refs, query.Participants())

	view.For = func(role command.Role) (views []V) {
		shown := onPhones
		if role.Is(command.Host) {
			shown = all
		} else if role.Is(command.Staff) {
			shown = opened
		}
		for _, item := range shown {
			views = append(views, k.rules.View(item, role))
		}
		return views
	}
	view.You = func(participant string) *map[string]Own[C] {
		own := map[string]Own[C]{}
		for i, item := range onPhones {
			if ballot, sent := ballots[i][participant]; sent {
				own[item.ID] = Own[C]{Choice: k.choice(item.Spec, ballot), Seq: ballot.Seq}
			}
		}
		return &own
	}
	return view, err
}

// recent keeps the open items and the latest closed ones, in the order that they opened.
func recent[S Spec](opened []Item[S]) (kept []Item[S]) {
	byAge := slices.SortedStableFunc(slices.Values(opened), func(a, b Item[S]) int { return cmp.Compare(a.OpenedAt, b.OpenedAt) })
	for i, item := range byAge {
		if item.Status == redisstore.ItemOpen || i >= len(byAge)-phoneHistory {
			kept = append(kept, item)
		}
	}
	return kept
}
