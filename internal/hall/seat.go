package hall

import (
	"context"
	"net/http"
	"slices"
	"sync"

	"plenum/internal/client"
)

// Seat joins and connects size phones, and goes on past failures, as a real hall does.
// It gives those who got in, and the first error. seated hears how many have so far.
func Seat(ctx context.Context, server client.Client, code string, size int, name func(int) string, seated func(int)) (Hall, error) {
	outside := make(Hall, size)
	for i := range outside {
		outside[i] = newPhone(i, server)
	}
	var mu sync.Mutex
	var count int
	return outside.Try(ctx, Doors, func(ctx context.Context, phone *Phone) error {
		err := phone.join(ctx, code, name(phone.Number))
		if err == nil {
			err = phone.connect(ctx)
		}
		if err == nil {
			mu.Lock()
			defer mu.Unlock()
			count++
			seated(count)
		}
		return err
	})
}

// Try is Each that goes on past failures. It gives the phones that succeeded, and the first error.
func (h Hall) Try(ctx context.Context, atOnce int, act func(context.Context, *Phone) error) (succeeded Hall, first error) {
	var mu sync.Mutex
	_ = h.Each(ctx, atOnce, func(ctx context.Context, phone *Phone) error {
		err := act(ctx, phone)
		mu.Lock()
		defer mu.Unlock()
		if err == nil {
			succeeded = append(succeeded, phone)
		} else if first == nil {
			first = err
		}
		return nil
	})
	slices.SortFunc(succeeded, func(a, b *Phone) int { return a.Number - b.Number })
	return succeeded, first
}

func (p *Phone) join(ctx context.Context, code, name string) error {
	ticket, err := p.Call(ctx, http.MethodPost, "/join", client.Body{"code": code, "name": name})
	p.Token, p.Room = ticket.Get("token").Str, ticket.Get("room").Str
	return err
}
