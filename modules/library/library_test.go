package library

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"plenum/modules/library/quizfile"
	"plenum/sqlstore"
)

func TestBuiltInSetIsPlayableAndShowsEveryKind(t *testing.T) {
	set, err := New(nil).Playable(t.Context(), "anyone", BuiltInID)
	if err != nil {
		t.Fatal(err)
	}
	checked, err := set.content().Normalize()
	if diff := cmp.Diff(set.content(), checked, cmpopts.EquateEmpty()); err != nil || diff != "" {
		t.Fatal(err, diff)
	}
	kinds := map[quizfile.Kind]bool{}
	for _, q := range set.Questions {
		kinds[q.Kind] = true
	}
	if len(kinds) != 5 {
		t.Errorf("kinds: %v", kinds)
	}
}

func TestAHallCostsOneImageRead(t *testing.T) {
	var reads atomic.Int32
	cache := newImageCache(func(_ context.Context, id string) (sqlstore.Image, error) { // Outside, as it has a goroutine.
		time.Sleep(time.Second)
		if reads.Add(1) > 1 {
			return sqlstore.Image{}, sqlstore.ErrNotFound
		}
		return sqlstore.Image{ID: id}, nil
	})
	synctest.Test(t, func(t *testing.T) {
		var phones sync.WaitGroup
		for i := range 1000 {
			phones.Go(func() {
				time.Sleep(time.Duration(i) * 5 * time.Millisecond)
				if image, err := cache.get(t.Context(), "a"); err != nil || image.ID != "a" {
					t.Errorf("got %v, %v", image, err)
				}
			})
		}
		phones.Wait()
		time.Sleep(2 * time.Minute)
		if _, err := cache.get(t.Context(), "a"); !errors.Is(err, sqlstore.ErrNotFound) {
			t.Errorf("a deleted image is still served: %v", err)
		}
	})
}
