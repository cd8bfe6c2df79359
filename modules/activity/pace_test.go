package activity

import (
	"context"
	"strconv"
	"testing"
	"testing/synctest"
	"time"
)

func TestAWideTallyRestsAndIsThenSentOnce(t *testing.T) {
	asked := make(chan string, 10)
	p := newPacer(func(_ context.Context, id string) error { asked <- id; return nil }) // Outside, as its cache has a goroutine.
	synctest.Test(t, func(t *testing.T) {
		counts := map[string]int{"0": 1}
		if p.noteRead("poll", counts); p.holdsBack("poll") {
			t.Fatal("a narrow tally was held back")
		}
		for i := range 10_000 {
			counts[strconv.Itoa(i)] = 1
		}
		p.noteRead("poll", counts)
		for range 3 {
			if !p.holdsBack("poll") {
				t.Fatal("a wide tally was read again at once")
			}
		}
		time.Sleep(time.Second)
		if len(asked) != 1 || p.holdsBack("poll") {
			t.Fatalf("asked for %d times after the rest", len(asked))
		}
		if p.noteRead("poll", counts); p.holdsBack("poll") {
			t.Fatal("an unchanged tally rests again, so nodes would never stop asking")
		}
	})
}
