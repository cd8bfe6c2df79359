package intake

import (
	"context"

	"plenum/modules/command"
)

// copiedRooms bounds a node's memory. A room that is forgotten is read again.
const copiedRooms = 512

// Copies keeps this node's copy of something in each room. A copy is never changed, only replaced.
type Copies[T any] struct {
	kept  *command.Cache[*T]
	reads *command.Batcher[command.Empty, *T]
}

// NewCopies takes the function that brings a copy up to date. It is given nil if there is none, and gives nil for nothing to keep.
func NewCopies[T any](refresh func(ctx context.Context, room string, old *T) (*T, error)) *Copies[T] {
	kept := command.NewCache[*T](copiedRooms)
	return &Copies[T]{kept, command.NewEagerBatcher(func(ctx context.Context, room string, jobs []command.Job[command.Empty, *T]) error {
		old, _ := kept.Get(room)
		fresh, err := refresh(ctx, room, old)
		if err != nil {
			return err
		}
		if fresh == nil {
			kept.Remove(room)
			fresh = new(T)
		} else {
			kept.Add(room, fresh)
		}
		for i := range jobs {
			jobs[i].Out = fresh
		}
		return nil
	})}
}

// Read gives a copy that has every change made before the call. Callers who wait together share one refresh.
func (c *Copies[T]) Read(ctx context.Context, room string) (*T, error) {
	return c.reads.Do(ctx, room, command.Empty{})
}

// Forget frees the copy of a room that is ending.
func (c *Copies[T]) Forget(_ context.Context, room string) error {
	c.kept.Remove(room)
	return nil
}
