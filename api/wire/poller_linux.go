package wire

import (
	"context"
	"os"
	"slices"
	"sync"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

// Poller watches wires in place of Go's own poller, which wakes a thread for every
// packet. Waking costs more than a vote does, so during a rush this one rests between sweeps.
type Poller struct {
	epoll int
	alarm int
	sweep Sweep

	mu      sync.Mutex
	wires   []*Wire // By descriptor.
	stopped bool
}

// NewPoller makes a poller that waits for Run.
func NewPoller(sweep Sweep) (p *Poller, err error) {
	p = &Poller{sweep: sweep}
	if p.epoll, err = unix.EpollCreate1(unix.EPOLL_CLOEXEC); err != nil {
		return nil, os.NewSyscallError("epoll_create1", err)
	}
	if p.alarm, err = unix.Eventfd(0, unix.EFD_CLOEXEC); err != nil {
		return nil, os.NewSyscallError("eventfd", err)
	}
	return p, p.watch(unix.EPOLL_CTL_ADD, p.alarm, 0)
}

func (p *Poller) watch(operation, fd int, also uint32) error {
	return unix.EpollCtl(p.epoll, operation, fd, &unix.EpollEvent{Events: unix.EPOLLIN | unix.EPOLLRDHUP | unix.EPOLLET | also, Fd: int32(fd)})
}

// adopt moves a connection to a descriptor that Go does not watch. If it cannot, the wire stays as it is.
func (p *Poller) adopt(w *Wire, reader Reader) {
	conn, ok := w.Conn.(syscall.Conn)
	if !ok {
		return
	}
	raw, err := conn.SyscallConn()
	fd := -1
	if err != nil || raw.Control(func(own uintptr) { fd, err = unix.FcntlInt(own, unix.F_DUPFD_CLOEXEC, 0) }) != nil || err != nil {
		return
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.stopped || p.watch(unix.EPOLL_CTL_ADD, fd, 0) != nil {
		_ = unix.Close(fd)
		return
	}
	_ = w.Conn.Close()
	w.polled = polled{poller: p, reader: reader, fd: fd}
	if missing := fd + 1 - len(p.wires); missing > 0 {
		p.wires = append(p.wires, make([]*Wire, missing)...)
	}
	p.wires[fd] = w
}

func (p *Poller) forget(fd int) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if !p.stopped {
		p.wires[fd] = nil
	}
}

// Run sweeps until ctx ends, and then closes the wires that are left.
func (p *Poller) Run(ctx context.Context) {
	defer p.stop()
	rung := make(chan struct{})
	context.AfterFunc(ctx, func() {
		_, _ = unix.Write(p.alarm, []byte{1, 7: 0})
		close(rung)
	})
	defer func() { <-rung }()
	var (
		events  [SweepSize]unix.EpollEvent
		wires   [SweepSize]*Wire
		readers []Reader
		rhythm  rhythm
	)
	for ctx.Err() == nil {
		n, err := unix.EpollWait(p.epoll, events[:], -1)
		if err != nil { // A signal came.
			continue
		}
		began := time.Now()
		p.find(events[:n], wires[:n])
		for i, w := range wires[:n] {
			if w != nil && w.notice(events[i].Events) {
				readers = append(readers, w.reader)
			}
		}
		crowd := p.sweep(readers)
		clear(wires[:n])
		readers = slices.Delete(readers, 0, len(readers))
		if n < SweepSize {
			time.Sleep(rhythm.restAfter(began, crowd) - time.Since(began))
		}
	}
}

// find may give the next holder of a closed descriptor, who then finds nothing to read.
func (p *Poller) find(events []unix.EpollEvent, wires []*Wire) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for i, event := range events {
		if int(event.Fd) < len(p.wires) {
			wires[i] = p.wires[event.Fd]
		}
	}
}

func (p *Poller) stop() {
	p.mu.Lock()
	left := p.wires
	p.wires, p.stopped = nil, true
	p.mu.Unlock()
	for _, w := range left {
		if w != nil {
			_ = w.Close()
		}
	}
	_ = unix.Close(p.alarm)
	_ = unix.Close(p.epoll)
}
