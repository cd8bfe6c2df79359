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
const phoneHistory = 20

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
	frequent := query.Roles.Is(command.Staff) // The phones of a large room hear about once a second anyway.
	if frequent && k.pacer.holdsBack(query.ID) {
		return command.View[T, command.Empty]{}, nil
	}
	item, err := k.loaded(ctx, query.ID)
	if frequent {
		k.pacer.noteRead(query.ID, item.Counts)
	}
	if err == nil && query.Hall && !item.ShowsResults(command.Participant) {
		return command.View[T, command.Empty]{Withheld: true}, nil
	}
	return project(item, err, k.rules.Tally)
}

func readDeleted(_ context.Context, query command.Query) (command.View[Deleted, command.Empty], error) {
	return command.Same(Deleted{query.ID}), nil
}

// readAll is the kind's part of a snapshot: the items, and what each participant sent to them.
func (k *Kind[S, V, T, C]) readAll(ctx context.Context, query command.Query) (view command.View[[]V, map[string]Own[C]], err error) {
	stored, err := k.agenda.items(ctx, query.Room, func(ref events.Ref) bool { return ref.Kind == k.rules.Name })
	if err != nil {
		return view, err
	}
	onPhones := recent(stored)
	items := map[string]Item[S]{}
	for _, item := range shownTo(query.Roles, stored, onPhones) {
		if items[item.ID], err = k.decode(ctx, item); err != nil {
			return view, err
		}
	}
	ballots, err := k.live.Ballots(ctx, onPhones, query.Participants())

	view.For = func(role command.Role) (views []V) {
		for _, item := range shownTo(role, stored, onPhones) {
			views = append(views, k.rules.View(items[item.ID], role))
		}
		return views
	}
	view.You = func(participant string) *map[string]Own[C] {
		own := map[string]Own[C]{}
		for i, item := range onPhones {
			if ballot, sent := ballots[i][participant]; sent {
				own[item.ID] = Own[C]{Choice: k.choice(items[item.ID].Spec, ballot), Seq: ballot.Seq}
			}
		}
		return &own
	}
	return view, err
}

func shownTo(roles command.Role, all, onPhones []redisstore.Item) []redisstore.Item {
	switch {
	case roles.Is(command.Host):
		return all
	case roles.Is(command.Staff):
		return opened(all)
	}
	return onPhones
}

func opened(items []redisstore.Item) []redisstore.Item {
	return slices.DeleteFunc(slices.Clone(items), func(item redisstore.Item) bool { return item.Status == redisstore.ItemDraft })
}

// recent keeps the open items and the latest closed ones, in the order that they opened.
func recent(items []redisstore.Item) (kept []redisstore.Item) {
	byAge := opened(items)
	slices.SortStableFunc(byAge, func(a, b redisstore.Item) int { return cmp.Compare(a.OpenedAt, b.OpenedAt) })
	for i, item := range byAge {
		if item.Status == redisstore.ItemOpen || i >= len(byAge)-phoneHistory {
			kept = append(kept, item)
		}
	}
	return kept
}
