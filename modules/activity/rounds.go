package activity

import (
	"context"
	"errors"

	"plenum/modules/command"
	"plenum/redisstore"
)

// Repeat closes an item and opens its second round. Sent again, it gives the same second round.
func (k *Kind[S, V, T, C]) Repeat(ctx context.Context, caller command.Caller, in *command.OnItem) (view V, err error) {
	first, err := k.Find(ctx, in.ID, caller.Role)
	if err != nil {
		return view, err
	}
	var deleted string // A second round that is gone makes way for another.
	if first.Next != "" {
		if _, err := k.loaded(ctx, first.Next); errors.Is(err, redisstore.ErrMissing) {
			deleted = first.Next
		} else if err != nil {
			return view, err
		}
	}
	second, err := k.live.RepeatItem(ctx, first.Ref, command.NewItemID(in.RoomID()), deleted, maxItems)
	if err != nil {
		return view, k.explain(err)
	}
	// Only now that it is withheld: the close would otherwise show results that were waiting for it.
	if err := k.agenda.close(ctx, first.Ref, redisstore.ClosedByHost); err != nil {
		return view, k.explain(err)
	}
	if err = k.live.OpenItem(ctx, k.Ref(second)); errors.Is(err, redisstore.ErrClosed) {
		err = nil
	}
	k.agenda.saveSoon(in.RoomID())
	return k.Show(ctx, caller, second, err)
}
