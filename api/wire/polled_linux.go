package wire

import (
	"io"
	"net"
	"sync"
	"unsafe"

	"golang.org/x/sys/unix"
)

// polled is the state of a wire that a Poller has adopted. The wire's lock guards it,
// and is held through each system call, so that a number is never used after its close.
type polled struct {
	poller *Poller
	reader Reader
	fd     int
	parked bool
	pinned bool
	// readable is set by an event, and cleared by a read that has emptied the kernel's buffer.
	readable bool
	// hungUp means that no further event will come, so reads go on until they fail.
	hungUp  bool
	changed *sync.Cond // Made when somebody first has to wait.
}

// Park gives up reading until more bytes come. If it fails, the caller must read on.
func (w *Wire) Park() bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.parked = w.poller != nil && !w.readable && !w.pinned && len(w.unread) == 0
	return w.parked
}

// Pin has the Reader listen from now on.
func (w *Wire) Pin() {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.pin()
}

func (w *Wire) pin() {
	if w.pinned = true; w.parked {
		w.parked = false
		go w.reader.Listen()
	}
}

// Close makes the Reader's next read fail.
func (w *Wire) Close() error {
	w.mu.Lock()
	defer w.mu.Unlock()
	switch {
	case w.poller == nil:
		return w.closePlain()
	case w.closed:
		return net.ErrClosed
	}
	w.closed = true
	w.pin()
	w.signal()
	w.poller.forget(w.fd)
	return unix.Close(w.fd)
}

// notice takes an event, and reports whether the wire now belongs in a sweep.
func (w *Wire) notice(events uint32) (unparked bool) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.hungUp = w.hungUp || events&(unix.EPOLLRDHUP|unix.EPOLLHUP|unix.EPOLLERR) != 0
	w.readable = w.readable || w.hungUp || events&unix.EPOLLIN != 0
	w.signal()
	if unparked = w.parked && w.readable; unparked {
		w.parked = false
	}
	return unparked
}

func (w *Wire) signal() {
	if w.changed != nil {
		w.changed.Broadcast()
	}
}

func (w *Wire) wait() {
	if w.changed == nil {
		w.changed = sync.NewCond(&w.mu)
	}
	w.changed.Wait()
}

// Arrived reads into scratch what has come, without waiting. An error comes again in Read.
func (w *Wire) Arrived(scratch []byte) []byte {
	w.mu.Lock()
	defer w.mu.Unlock()
	n, _ := w.take(scratch)
	return scratch[:n]
}

func (w *Wire) take(p []byte) (int, error) {
	n, err := w.call(unix.SYS_RECVFROM, p, 0)
	if err == unix.EAGAIN { //nolint:errorlint // Nothing wraps it.
		w.hungUp = false // That event was for the descriptor's last holder.
	}
	w.readable = n == len(p) || w.hungUp
	if n == 0 && err == nil {
		return 0, io.EOF
	}
	return n, err
}

func (w *Wire) receive(p []byte) (int, error) {
	if w.poller == nil {
		return w.Conn.Read(p)
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	for {
		for !w.readable && !w.closed {
			w.wait()
		}
		if n, err := w.take(p); err != unix.EAGAIN { //nolint:errorlint // Nothing wraps it.
			return n, err
		}
	}
}

// offer writes as much as the kernel takes. An error comes again in transmit.
func (w *Wire) offer(data []byte) int {
	if w.poller == nil {
		return 0
	}
	n, _ := w.call(unix.SYS_SENDTO, data, unix.MSG_NOSIGNAL)
	return n
}

func (w *Wire) transmit(data []byte) error {
	if w.poller == nil {
		_, err := w.Conn.Write(data)
		return err
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	for len(data) > 0 {
		n, err := w.call(unix.SYS_SENDTO, data, unix.MSG_NOSIGNAL)
		if data = data[n:]; err == unix.EAGAIN { //nolint:errorlint // Nothing wraps it.
			if err = w.poller.watch(unix.EPOLL_CTL_MOD, w.fd, unix.EPOLLOUT); err == nil {
				w.wait()
			}
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// call is a raw system call. It cannot block, and telling the scheduler of it would wake other threads.
func (w *Wire) call(number uintptr, data []byte, flags uintptr) (int, error) {
	if w.closed {
		return 0, net.ErrClosed
	}
	n, _, errno := unix.RawSyscall6(number, uintptr(w.fd), uintptr(unsafe.Pointer(unsafe.SliceData(data))), uintptr(len(data)), flags|unix.MSG_DONTWAIT, 0, 0)
	if errno != 0 {
		return 0, errno
	}
	return int(n), nil
}
