//go:build !unix

package api

import "net"

// directWriter leaves every write to drain where sockets cannot be written without waiting.
type directWriter struct{}

func (*directWriter) attach(net.Conn)  {}
func (*directWriter) write([]byte) int { return 0 }
