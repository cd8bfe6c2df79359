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
	address, padded := g.Servers[0].Address, fmt.Appendf(nil, "%-*s", len(piece), replacement)
	relay := relayTo(g.t, address, func(near, far net.Conn) { rewrite(near, far, []byte(piece), padded) })
	proxied := *g
	proxied.URL = strings.Replace(g.URL, address, relay, 1)
	return &proxied
}

func rewrite(near, far net.Conn, piece, replacement []byte) {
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
