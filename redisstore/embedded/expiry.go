package embedded

import (
	"container/heap"
	"time"
)

const expiredChannel = "__keyevent@0__:expired"

type deadline struct {
	at  int64
	key string
}

// deadlineHeap may hold outdated entries: a key's own TTL has the last word.
type deadlineHeap []deadline

func (h *deadlineHeap) Len() int           { return len(*h) }
func (h *deadlineHeap) Less(i, j int) bool { return (*h)[i].at < (*h)[j].at }
func (h *deadlineHeap) Swap(i, j int)      { (*h)[i], (*h)[j] = (*h)[j], (*h)[i] }
func (h *deadlineHeap) Push(entry any)     { *h = append(*h, entry.(deadline)) }
func (h *deadlineHeap) Pop() any {
	last := (*h)[len(*h)-1]
	*h = (*h)[:len(*h)-1]
	return last
}

// deadlineOf is when key expires, in Unix milliseconds, or 0 if it does not.
func (e *Engine) deadlineOf(key string) int64 { return e.data.TTL(key).Milliseconds() }

func (e *Engine) trackDeadlines() {
	for _, key := range e.touched {
		if at := e.deadlineOf(key); at > 0 {
			heap.Push(&e.deadlines, deadline{at, key})
		}
	}
	e.touched = e.touched[:0]
}

func (e *Engine) expireDue() {
	e.mu.Lock()
	defer e.mu.Unlock()
	for now := time.Now().UnixMilli(); len(e.deadlines) > 0 && e.deadlines[0].at <= now; {
		e.expireIfDue(heap.Pop(&e.deadlines).(deadline).key)
	}
}

// expireIfDue does what Redis does when a key is touched after its deadline.
func (e *Engine) expireIfDue(key string) {
	if at := e.deadlineOf(key); at > 0 && at <= time.Now().UnixMilli() {
		e.data.Del(key)
		e.record("DEL", []string{key})
		e.data.Publish(expiredChannel, key)
	}
}
