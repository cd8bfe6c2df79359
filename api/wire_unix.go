//go:build unix

package api

import (
	"net"
	"syscall"
)

// directWriter writes as much as the kernel takes without waiting.
type directWriter struct {
	raw     syscall.RawConn
	attempt func(fd uintptr) bool // Made once, so that a write allocates nothing.
	data    []byte
	written int
}

func (d *directWriter) attach(conn net.Conn) {
	if c, ok := conn.(syscall.Conn); ok {
		d.raw, _ = c.SyscallConn()
	}
	d.attempt = func(fd uintptr) bool {
		d.written, _ = syscall.Write(int(fd), d.data) // A real error comes again in drain.
		return true
	}
}

func (d *directWriter) write(data []byte) int {
	if d.raw == nil {
		return 0
	}
	d.data, d.written = data, 0
	_ = d.raw.Write(d.attempt)
	d.data = nil
	return max(d.written, 0)
}
