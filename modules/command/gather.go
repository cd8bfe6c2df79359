package command

import "sync"

// gathering holds the batches that wait for the end of a Gather.
var gathering struct {
	sync.Mutex
	calls  int
	drains []func(gathered bool)
}

// Gather starts no batch until add returns, so that requests which came together are flushed together.
// add must be brief.
func Gather(add func()) {
	gathering.Lock()
	gathering.calls++
	gathering.Unlock()
	add()
	gathering.Lock()
	defer gathering.Unlock()
	gathering.calls--
	for _, drain := range gathering.drains {
		go drain(true)
	}
	gathering.drains = nil
}

func start(drain func(gathered bool)) {
	gathering.Lock()
	defer gathering.Unlock()
	if gathering.calls > 0 {
		gathering.drains = append(gathering.drains, drain)
	} else {
		go drain(false)
	}
}
