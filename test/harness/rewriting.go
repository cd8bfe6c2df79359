package harness

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"net"
	"strings"
)

// Rewriting is the group behind a proxy that replaces a piece of each script with one that is no longer.
// The server never learns the script under its true digest, so every call passes through as text.
func (g *Group) Rewriting(piece, replacement string) *Group {
	g.t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	check(g.t, err)
	g.t.Cleanup(func() { _ = listener.Close() })
	address, padded := g.Servers[0].Address, fmt.Appendf(nil, "%-*s", len(piece), replacement)
	go func() {
		for {
			near, err := listener.Accept()
			if err != nil {
				return
			}
			go rewrite(near, address, []byte(piece), padded)
		}
	}()
	proxied := *g
	proxied.URL = strings.Replace(g.URL, address, listener.Addr().String(), 1)
	return &proxied
}

func rewrite(near net.Conn, address string, piece, replacement []byte) {
	defer near.Close()
	far, err := net.Dial("tcp", address)
	if err != nil {
		return
	}
	defer far.Close()
	go func() {
		defer near.Close()
		_, _ = io.Copy(near, far)
	}()
	for commands := bufio.NewReader(near); ; {
		command, err := readCommand(commands)
		if err != nil {
			return
		}
		_, _ = far.Write(bytes.ReplaceAll(command, piece, replacement))
	}
}
