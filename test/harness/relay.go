package harness

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"net"
	"testing"
)

// relayTo listens on loopback, and has relay handle each connection with one of its own to address.
func relayTo(t testing.TB, address string, relay func(near, far net.Conn)) (listening string) {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	check(t, err)
	t.Cleanup(func() { _ = listener.Close() })
	go func() {
		for near, err := listener.Accept(); err == nil; near, err = listener.Accept() {
			go func() {
				defer near.Close()
				if far, err := net.Dial("tcp", address); err == nil {
					defer far.Close()
					relay(near, far)
				}
			}()
		}
	}()
	return listener.Addr().String()
}

// readCommand returns the bytes of one array of bulk strings.
func readCommand(from *bufio.Reader) ([]byte, error) {
	var command bytes.Buffer
	copied := io.TeeReader(from, &command)
	var words, size int64
	_, err := fmt.Fscanf(copied, "*%d\r\n", &words)
	for ; err == nil && words > 0; words-- {
		if _, err = fmt.Fscanf(copied, "$%d\r\n", &size); err == nil {
			_, err = io.CopyN(io.Discard, copied, size+2)
		}
	}
	return command.Bytes(), err
}
