package api

import (
	"io"
	"net"
	"testing"
)

func TestASweepLeavesAClosingSocketToItsOwnReader(t *testing.T) {
	near, far := net.Pipe()
	_ = far.Close()
	s := new(socket)
	s.wire.Conn = near
	s.wire.Unread([]byte("answer"))
	s.closing.Store(true)

	message := s.glance(new(framer), make([]byte, glanceSize))
	if left, _ := io.ReadAll(&s.wire); message != nil || string(left) != "answer" || !s.busy.TryLock() {
		t.Errorf("the sweep took %q and left %q, or kept the socket busy", message, left)
	}
}
