// Package hall simulates an audience: many phones, each with a seat and a real WebSocket.
package hall

import (
	"context"
	"fmt"

	"golang.org/x/sync/errgroup"

	"plenum/internal/client"
)

// Doors is how many phones join or connect at a time. It stays below the kernel's backlog of connections.
const Doors = 200

// Hall is the phones in one room.
type Hall []*Phone

// Join seats size phones over HTTP.
func Join(ctx context.Context, server client.Client, code string, size int) (Hall, error) {
	hall := make(Hall, size)
	for i := range hall {
		hall[i] = newPhone(i, server)
	}
	return hall, hall.Each(ctx, Doors, func(ctx context.Context, phone *Phone) error {
		return phone.join(ctx, code, fmt.Sprint("Phone ", phone.Number))
	})
}

// Each has every phone act, atOnce at a time, and stops at the first error.
func (h Hall) Each(ctx context.Context, atOnce int, act func(context.Context, *Phone) error) error {
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(atOnce)
	for _, phone := range h {
		group.Go(func() error {
			if err := act(ctx, phone); err != nil {
				return fmt.Errorf("phone %d: %w", phone.Number, err)
			}
			return nil
		})
	}
	return group.Wait()
}

// Connect opens every phone's socket.
func (h Hall) Connect(ctx context.Context) error {
	return h.Each(ctx, Doors, func(ctx context.Context, phone *Phone) error { return phone.connect(ctx) })
}

// Vote has all phones vote at the same moment, and waits for the acknowledgements.
func (h Hall) Vote(ctx context.Context, poll string, choose func(*Phone) int) error {
	return h.Each(ctx, len(h), func(ctx context.Context, phone *Phone) error { return phone.Vote(ctx, poll, choose(phone)) })
}

// Await waits until every phone has been sent an event that matches.
func (h Hall) Await(ctx context.Context, matches func(client.Event) bool) error {
	return h.Each(ctx, 1, func(ctx context.Context, phone *Phone) error { return phone.Await(ctx, matches) })
}

// Close drops the sockets.
func (h Hall) Close() {
	for _, phone := range h {
		if phone.Socket != nil {
			phone.Socket.Close()
		}
	}
}
