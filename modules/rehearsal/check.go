package rehearsal

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"slices"
	"sync"
	"time"

	"github.com/tidwall/gjson"

	"plenum/internal/client"
	"plenum/internal/hall"
)

// Check tries a server from outside, through whatever stands in front of it.
type Check struct {
	// Host has an account's token.
	Host   client.Client
	Phones int
	Polls  int
	// Patience bounds each step.
	Patience time.Duration
	Progress io.Writer

	room     string
	seated   hall.Hall
	arrivals []time.Duration
}

// Run plays polls in a rehearsal room, deletes it, and prints a verdict. An error is a verdict too.
func (c *Check) Run(ctx context.Context) error {
	room, err := c.call(ctx, http.MethodPost, "/rooms", client.Body{"title": "Rehearsal", "rehearsal": true})
	if err != nil {
		return fmt.Errorf("cannot make a room at %s: %w", c.Host.URL, err)
	}
	if c.room = room.Get("id").Str; !room.Get("rehearsal").Bool() {
		return fmt.Errorf("what answers at %s is not Plenum", c.Host.URL)
	}
	err = c.play(ctx, room.Get("code").Str)
	c.seated.Close()
	if _, err := c.call(context.WithoutCancel(ctx), http.MethodDelete, "/rooms/"+c.room, nil); err != nil {
		c.say("The server will delete the room within an hour, as this command could not: %v", err)
	}
	if ctx.Err() != nil {
		return errors.New("the rehearsal was interrupted")
	} else if err != nil {
		return fmt.Errorf("not ready: %w", err)
	}
	slices.Sort(c.arrivals)
	c.say("\nReady: all %d phones joined, polls reached half of them in %d ms and the last in %d ms, and every count was exact.",
		c.Phones, c.arrivals[len(c.arrivals)/2].Milliseconds(), slices.Max(c.arrivals).Milliseconds())
	return nil
}

func (c *Check) play(ctx context.Context, code string) error {
	link, err := c.call(ctx, http.MethodGet, "/rooms/"+c.room+"/link", nil)
	if err != nil {
		return err
	}
	c.say("Made a rehearsal room. Its QR code sends phones to %s", link.Get("base").Str)
	if err := c.fill(ctx, code); err != nil {
		return err
	}
	for number := 1; number <= c.Polls; number++ {
		if err := c.poll(ctx, number); err != nil {
			return fmt.Errorf("all %d phones joined, but in poll %d %w", c.Phones, number, err)
		}
	}
	return nil
}

func (c *Check) fill(ctx context.Context, code string) (err error) {
	ctx, cancel := context.WithTimeout(ctx, c.Patience)
	defer cancel()
	anyone, began := c.Host, time.Now()
	anyone.Token = ""
	c.seated, err = hall.Seat(ctx, anyone, code, c.Phones, scriptIn("").name, func(count int) {
		if count*5/c.Phones > (count-1)*5/c.Phones {
			c.say("%d of %d phones have joined (%.1f s)", count, c.Phones, time.Since(began).Seconds())
		}
	})
	if err != nil {
		return fmt.Errorf("%d of %d phones joined and opened a socket: %w", len(c.seated), c.Phones, err)
	}
	return nil
}

func (c *Check) poll(ctx context.Context, number int) error {
	ctx, cancel := context.WithTimeout(ctx, c.Patience)
	defer cancel()
	draft, err := c.call(ctx, http.MethodPost, "/rooms/"+c.room+"/polls", client.Body{"title": fmt.Sprint("Poll ", number), "options": []string{"A", "B", "C"}})
	if err != nil {
		return fmt.Errorf("the draft was refused: %w", err)
	}
	id := draft.Get("id").Str
	slowest, err := c.open(ctx, id)
	if err != nil {
		return err
	}

	// Uneven, so that a vote counted for the wrong option shows.
	choice := func(phone *hall.Phone) int { return []int{0, 1, 1, 2, 2, 2}[(phone.Number+number)%6] }
	var counts [3]int
	for _, phone := range c.seated {
		counts[choice(phone)]++
	}
	want, began := fmt.Sprintf("[%d,%d,%d]", counts[0], counts[1], counts[2]), time.Now()
	if err := c.all(ctx, "had their vote acknowledged", func(ctx context.Context, phone *hall.Phone) error { return phone.Vote(ctx, id, choice(phone)) }); err != nil {
		return err
	}
	voting := time.Since(began)
	closed, err := c.call(ctx, http.MethodPost, "/polls/"+id+"/close", nil)
	if err != nil {
		return fmt.Errorf("the close failed: %w", err)
	}
	if got := closed.Get("counts").Raw; got != want {
		return fmt.Errorf("the count was %s, and the phones voted %s", got, want)
	}
	if err := c.all(ctx, "saw the result", func(ctx context.Context, phone *hall.Phone) error {
		return phone.Await(ctx, hall.ShowsPoll(id, "counts", want))
	}); err != nil {
		return err
	}
	c.say("Poll %d of %d reached every phone in %d ms; %d votes took %d ms; the count is exact", number, c.Polls, slowest.Milliseconds(), c.Phones, voting.Milliseconds())
	return nil
}

// open times a poll from the presenter's click to each phone. It must also come by long polling.
func (c *Check) open(ctx context.Context, id string) (slowest time.Duration, err error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	isOpen, began := hall.ShowsPoll(id, "status", `"open"`), time.Now()
	var mu sync.Mutex
	arrived, polled := make(chan error, 1), make(chan error, 1)
	go func() { polled <- c.longPoll(ctx, isOpen) }()
	go func() {
		arrived <- c.all(ctx, "were sent the poll", func(ctx context.Context, phone *hall.Phone) error {
			err := phone.Await(ctx, isOpen)
			took := time.Since(began)
			mu.Lock()
			defer mu.Unlock()
			c.arrivals, slowest = append(c.arrivals, took), max(slowest, took)
			return err
		})
	}()
	if _, err := c.call(ctx, http.MethodPost, "/polls/"+id+"/open", nil); err != nil {
		cancel()
		<-arrived //nolint:errcheck // It only reports the cancelling.
		return 0, fmt.Errorf("the opening failed: %w", err)
	}
	if err := <-arrived; err != nil {
		return 0, err
	}
	return slowest, <-polled
}

func (c *Check) longPoll(ctx context.Context, matches func(client.Event) bool) error {
	for cursor := "0"; ; {
		state, err := c.seated[0].Call(ctx, http.MethodGet, "/rooms/"+c.room+"/state?after="+cursor, nil)
		if err != nil {
			return fmt.Errorf("long polling failed: %w", err)
		}
		if cursor = state.Get("cursor").Str; matches(client.Event{Type: "room.snapshot", Data: state}) {
			return nil
		}
	}
}

func (c *Check) all(ctx context.Context, did string, act func(context.Context, *hall.Phone) error) error {
	if succeeded, err := c.seated.Try(ctx, len(c.seated), act); err != nil {
		return fmt.Errorf("only %d %s: %w", len(succeeded), did, err)
	}
	return nil
}

func (c *Check) call(ctx context.Context, method, path string, body any) (gjson.Result, error) {
	ctx, cancel := context.WithTimeout(ctx, c.Patience)
	defer cancel()
	return c.Host.Call(ctx, method, path, body)
}

func (c *Check) say(format string, args ...any) {
	_, _ = fmt.Fprintf(c.Progress, format+"\n", args...)
}
