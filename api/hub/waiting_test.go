package hub

import (
	"context"
	"fmt"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"pgregory.net/rapid"

	"plenum/events"
	"plenum/test/property"
)

// crowd is phones that ask again as soon as they are answered. The clock is the test's own.
type crowd struct {
	*waitingRoom
	mu      sync.Mutex
	stored  events.Cursor
	seen    []events.Cursor
	replies int
}

func newCrowd(size int) (c *crowd, disperse func()) {
	c = &crowd{waitingRoom: newWaitingRoom(), seen: make([]events.Cursor, size)}
	c.announce(c.stored)
	ctx, disperse := context.WithCancel(context.Background())
	for i := range size {
		go func() {
			for seen := (events.Cursor{}); ctx.Err() == nil; {
				c.wait(ctx, fmt.Sprint("phone", i), seen)
				c.mu.Lock()
				seen, c.seen[i] = c.stored, c.stored
				c.replies++
				c.mu.Unlock()
			}
		}()
	}
	synctest.Wait()
	return c, disperse
}

func (c *crowd) nextChange() events.Cursor {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.stored.Rev++
	return c.stored
}

func (c *crowd) after(d time.Duration) (replies int, allUpToDate bool) {
	time.Sleep(d)
	synctest.Wait()
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.replies, !slices.ContainsFunc(c.seen, func(seen events.Cursor) bool { return seen != c.stored })
}

func TestLongPollsHearOfEveryChangeWithinARoundAndOfUrgentOnesAtOnce(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		rapid.SyncTest(t, func(t *rapid.T) {
			c, disperse := newCrowd(20)
			defer disperse()
			var longest time.Duration
			for range rapid.IntRange(1, 20).Draw(t, "changes") {
				if rapid.IntRange(0, 4).Draw(t, "kind") == 0 {
					c.announce(c.nextChange())
					if _, told := c.after(0); !told {
						t.Fatal("an urgent change had to wait")
					}
					continue
				}
				pollers := rapid.IntRange(0, 20_000).Draw(t, "pollers")
				longest = max(longest, time.Duration(pollers)*turnLength)
				c.offer(c.nextChange(), pollers, rapid.SampledFrom([]time.Duration{0, rapidPace, hallPace}).Draw(t, "pace"))
				c.after(time.Duration(rapid.IntRange(0, 1000).Draw(t, "pause ms")) * time.Millisecond)
			}
			if _, told := c.after(longest); !told {
				t.Fatalf("someone is behind after %v", longest)
			}
		})
	})
}

func TestAHallsLongPollsTakeTurns(t *testing.T) {
	for _, size := range []int{1000, 1800, 5000} {
		synctest.Test(t, func(t *testing.T) {
			c, disperse := newCrowd(size)
			defer disperse()
			for change, before := 0, 0; change < 8; change++ {
				c.offer(c.nextChange(), size, hallPace)
				if _, told := c.after(0); told != (size <= 1800) {
					t.Fatalf("%d phones: all were told at once: %v", size, told)
				}
				replies, _ := c.after(hallPace)
				if got, want := replies-before, min(size, 1800); got < want*9/10 || got > want*11/10 {
					t.Fatalf("%d phones got %d replies to a change, want about %d", size, got, want)
				}
				before = replies
			}
		})
	}
}

func TestOnlyASuspectOrTheTimeoutEndsAQuietLongPoll(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c, disperse := newCrowd(3)
		defer disperse()
		c.wake(map[string]bool{"phone1": true, "stranger": true})
		if replies, _ := c.after(longPollWait - time.Millisecond); replies != 1 {
			t.Fatalf("%d replies before the timeout", replies)
		}
		if replies, _ := c.after(time.Millisecond); replies != 4 {
			t.Fatalf("%d replies after it", replies)
		}
		c.wake(map[string]bool{"": true})
		if replies, _ := c.after(0); replies != 7 {
			t.Fatalf("%d replies after all were suspected", replies)
		}
	})
}
