package command

import (
	"context"
	"fmt"
	"runtime"
	"runtime/debug"
	"sync"
	"time"

	"plenum/internal/metrics"
)

const (
	maxBatch     = 500
	maxWaiting   = 50_000
	flushTimeout = 5 * time.Second
	// A batch waits longer the fuller the last one was, and not at all after a lone request.
	lingerPerJob = 500 * time.Microsecond
	maxLinger    = 8 * time.Millisecond
	// Answering takes a socket write each, so big batches are answered beside the next flush.
	answerAsideFrom = 64
)

// Job is one request in a batch. The flush sets Out or Err.
type Job[In, Out any] struct {
	In   In
	Out  Out
	Err  error
	done func(Out, error)
}

// Flush handles the jobs of one key. An error fails all that have no Err of their own.
type Flush[In, Out any] func(ctx context.Context, key string, jobs []Job[In, Out]) error

// Batcher gathers the requests that share a key, such as the votes of one poll,
// so that they cost one trip to Redis. It flushes one batch of a key at a time.
type Batcher[In, Out any] struct {
	flush   Flush[In, Out]
	patient bool
	mu      sync.Mutex
	waiting map[string]*[]Job[In, Out]
}

// NewBatcher waits a few milliseconds for more requests while they are arriving fast.
func NewBatcher[In, Out any](flush Flush[In, Out]) *Batcher[In, Out] {
	return &Batcher[In, Out]{flush: flush, patient: true, waiting: map[string]*[]Job[In, Out]{}}
}

// NewEagerBatcher never waits: it gathers only what arrives during a flush.
func NewEagerBatcher[In, Out any](flush Flush[In, Out]) *Batcher[In, Out] {
	b := NewBatcher(flush)
	b.patient = false
	return b
}

// Add queues a request. done must not block.
func (b *Batcher[In, Out]) Add(key string, in In, done func(Out, error)) {
	b.mu.Lock()
	queue := b.waiting[key]
	if queue == nil {
		queue = new([]Job[In, Out])
		b.waiting[key] = queue
		start(func(gathered bool) { b.drain(key, queue, b.patient && !gathered) })
	}
	full := len(*queue) >= maxWaiting
	if !full {
		*queue = append(*queue, Job[In, Out]{In: in, done: done})
	}
	b.mu.Unlock()
	if full {
		done(*new(Out), ErrUnavailable)
		return
	}
	metrics.BatchQueue.Inc()
}

// Do queues a request and waits for its answer.
func (b *Batcher[In, Out]) Do(ctx context.Context, key string, in In) (Out, error) {
	answer := make(chan Job[In, Out], 1)
	b.Add(key, in, func(out Out, err error) { answer <- Job[In, Out]{Out: out, Err: err} })
	select {
	case job := <-answer:
		return job.Out, job.Err
	case <-ctx.Done():
		return *new(Out), ctx.Err()
	}
}

func (b *Batcher[In, Out]) drain(key string, queue *[]Job[In, Out], patient bool) {
	growStack()
	for jobs := b.take(key, queue); jobs != nil; jobs = b.take(key, queue) {
		began := time.Now()
		err := b.flushSafely(key, jobs)
		if len(jobs) >= answerAsideFrom {
			go answer(jobs, err)
		} else {
			answer(jobs, err)
		}
		if time.Since(began) >= flushTimeout { // Those behind have waited as long, and would only wait again.
			b.mu.Lock()
			stuck := *queue
			*queue = nil
			b.mu.Unlock()
			answer(stuck, ErrUnavailable)
		}
		if patient && len(jobs) > 1 && len(jobs) < maxBatch {
			time.Sleep(min(time.Duration(len(jobs))*lingerPerJob, maxLinger) - time.Since(began))
		}
	}
}

// growStack grows a new goroutine's stack in one step while it is empty. A call to Redis would
// double it four times, each with more to copy, which is a tenth of what a small batch costs.
//
//go:noinline
func growStack() {
	var room [12 << 10]byte
	runtime.KeepAlive(&room)
}

// take returns the next batch, or nil after giving up the key.
func (b *Batcher[In, Out]) take(key string, queue *[]Job[In, Out]) []Job[In, Out] {
	b.mu.Lock()
	defer b.mu.Unlock()
	size := min(len(*queue), maxBatch)
	if size == 0 {
		delete(b.waiting, key)
		return nil
	}
	jobs := (*queue)[:size:size]
	if *queue = (*queue)[size:]; len(*queue) == 0 {
		*queue = make([]Job[In, Out], 0, size)
	}
	return jobs
}

func (b *Batcher[In, Out]) flushSafely(key string, jobs []Job[In, Out]) (err error) {
	defer Recover(&err)
	ctx, cancel := context.WithTimeout(context.Background(), flushTimeout)
	defer cancel()
	return b.flush(ctx, key, jobs)
}

func answer[In, Out any](jobs []Job[In, Out], err error) {
	metrics.BatchQueue.Sub(float64(len(jobs)))
	for i := range jobs {
		job := &jobs[i]
		if job.Err == nil {
			job.Err = err
		}
		job.done(job.Out, job.Err)
	}
}

// Recover is deferred to turn a panic into an error, so that one bug fails one request and not a hall.
func Recover(into *error) {
	if cause := recover(); cause != nil {
		*into = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
	}
}
