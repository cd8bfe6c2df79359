package command

import (
	"context"
	"errors"
	"maps"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"pgregory.net/rapid"

	"plenum/test/property"
)

func TestBatcherAnswersEachJobOnceAndKeepsEachKeysOrder(t *testing.T) {
	errOwn, errBatch := errors.New("this job"), errors.New("this batch")
	property.Check(t, func(t *rapid.T) {
		rapid.SyncTest(t, func(t *rapid.T) {
			var mu sync.Mutex
			added, flushed, busy := map[string][]int{}, map[string][]int{}, map[string]bool{}
			answers := map[int]int{}
			flushTakes := time.Duration(rapid.IntRange(0, 10).Draw(t, "flush ms")) * time.Millisecond
			batcher := NewBatcher(func(_ context.Context, key string, jobs []Job[int, int]) error {
				mu.Lock()
				if busy[key] || len(jobs) > maxBatch {
					t.Errorf("a batch of %d for %s, busy: %v", len(jobs), key, busy[key])
				}
				busy[key] = true
				mu.Unlock()
				time.Sleep(flushTakes)
				mu.Lock()
				defer mu.Unlock()
				busy[key] = false
				for i, job := range jobs {
					flushed[key] = append(flushed[key], job.In)
					if jobs[i].Out = -job.In; job.In%7 == 0 {
						jobs[i].Err = errOwn
					}
				}
				return map[string]error{"failing": errBatch}[key]
			})

			total := 0
			for range rapid.IntRange(1, 8).Draw(t, "bursts") {
				key := rapid.SampledFrom([]string{"a", "b", "failing"}).Draw(t, "key")
				for range rapid.IntRange(1, 2*maxBatch).Draw(t, "jobs") {
					total++
					in, want := total, map[string]error{"failing": errBatch}[key]
					if added[key] = append(added[key], in); in%7 == 0 {
						want = errOwn
					}
					batcher.Add(key, in, func(out int, err error) {
						mu.Lock()
						defer mu.Unlock()
						if answers[in]++; out != -in || !errors.Is(err, want) || answers[in] > 1 {
							t.Errorf("answer %d to job %d is %d, %v", answers[in], in, out, err)
						}
					})
				}
				time.Sleep(time.Duration(rapid.IntRange(0, 10).Draw(t, "pause ms")) * time.Millisecond)
			}
			time.Sleep(time.Minute)
			mu.Lock()
			defer mu.Unlock()
			batcher.mu.Lock()
			defer batcher.mu.Unlock()
			if len(answers) != total || !maps.EqualFunc(added, flushed, slices.Equal) || len(batcher.waiting) > 0 {
				t.Fatalf("%d of %d jobs were answered, %d keys are left, or the order changed", len(answers), total, len(batcher.waiting))
			}
		})
	})
}

func TestBatcherSurvivesAPanicAndHoldsNoLoneJobBack(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		batcher := NewBatcher(func(_ context.Context, _ string, jobs []Job[int, int]) error {
			jobs[0].Out = 6 / jobs[0].In
			return nil
		})
		began := time.Now() // The test's own clock, which only sleeping moves.
		if _, err := batcher.Do(t.Context(), "key", 0); err == nil {
			t.Error("the panic gave no error")
		}
		if out, err := batcher.Do(t.Context(), "key", 2); out != 3 || err != nil || time.Since(began) > 0 {
			t.Errorf("got %d, %v after %v", out, err, time.Since(began))
		}
	})
}

func TestBatcherRefusesPastItsBound(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		release, batches := make(chan struct{}), 0
		batcher := NewEagerBatcher(func(context.Context, string, []Job[int, int]) error { <-release; batches++; return nil })
		batcher.Add("key", 0, func(int, error) {})
		synctest.Wait()
		for range maxWaiting {
			batcher.Add("key", 0, func(int, error) {})
		}
		if _, err := batcher.Do(t.Context(), "key", 0); !errors.Is(err, ErrUnavailable) {
			t.Errorf("one too many: %v", err)
		}
		close(release)
		synctest.Wait()
		if want := 1 + maxWaiting/maxBatch; batches != want {
			t.Errorf("%d batches, want %d", batches, want)
		}
	})
}

func TestWhatIsGatheredIsOneBatch(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var sizes []int
		batcher := NewBatcher(func(_ context.Context, _ string, jobs []Job[int, int]) error {
			sizes = append(sizes, len(jobs))
			return nil
		})
		Gather(func() {
			for i := range 5 {
				batcher.Add("poll", i, func(int, error) {})
				synctest.Wait()
			}
		})
		if synctest.Wait(); !slices.Equal(sizes, []int{5}) {
			t.Fatalf("batches of %v", sizes)
		}
	})
}
