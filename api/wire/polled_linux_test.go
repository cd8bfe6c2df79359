package wire

import (
	"io"
	"net"
	"testing"

	"golang.org/x/sys/unix"
)

// A page that reloads closes one socket and opens another, which may get the same descriptor and the first one's last event.
func TestTheHangUpOfADescriptorsLastHolderIsForgotten(t *testing.T) {
	onBothKinds(t, func(t *testing.T, w *Wire, peer net.Conn) {
		if w.poller == nil {
			return
		}
		w.Unread(nil)
		w.notice(unix.EPOLLIN | unix.EPOLLRDHUP)
		got := w.Arrived(make([]byte, 8))
		w.mu.Lock()
		readable := w.readable
		w.mu.Unlock()
		if len(got) > 0 || readable {
			t.Fatalf("read %q, and would read on without end: %v", got, readable)
		}
		_, err := peer.Write([]byte("hello"))
		must(t, err)
		_, err = io.ReadFull(w, make([]byte, 5))
		must(t, err)
	})
}
