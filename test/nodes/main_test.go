//go:build unix

package nodes

import (
	"errors"
	"flag"
	"fmt"
	"path/filepath"
	"strconv"
	"testing"

	"plenum/internal/client"
	"plenum/internal/hall"
	. "plenum/test/harness"
)

func TestMain(m *testing.M) {
	_ = flag.Set("test.parallel", "6") // These tests mostly wait.
	Main(m)
}

func must(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

func newSQLite(t *testing.T) string { return "sqlite:" + filepath.Join(t.TempDir(), "plenum.db") }

// startPair starts the nodes "a" and "b" on one SQLite file.
func startPair(t *testing.T, redis *Group, flags ...string) (a, b *Server) {
	t.Helper()
	database := newSQLite(t)
	return StartNode(t, redis, database, append(flags, "--node", "a")...), StartNode(t, redis, database, append(flags, "--node", "b")...)
}

func abc() Body                  { return Body{"title": "Which?", "options": []string{"A", "B", "C"}} }
func votesOf(poll string) string { return "POST /polls/" + poll + "/votes" }
func pick(choice int) Body       { return Body{"choices": []int{choice}} }
func quoted(text string) string  { return strconv.Quote(text) }

// awaitReply asks until the reply has these values.
func awaitReply(t *testing.T, a *Actor, route string, body any, pathsAndValues ...string) {
	t.Helper()
	Eventually(t, fmt.Sprint(route, pathsAndValues), func() bool {
		reply, err := a.Try(route, body)
		return err == nil && Matches(reply, pathsAndValues...)
	})
}

func seat(t *testing.T, node *Server, room *Room, size int) hall.Hall {
	t.Helper()
	phones, err := hall.Join(t.Context(), node.Client(""), room.Code, size)
	must(t, err)
	t.Cleanup(phones.Close)
	return phones
}

// awaitShown waits for a poll's field, whether an event or a snapshot brings it.
func awaitShown(t *testing.T, screen *Screen, poll, field, value string) {
	t.Helper()
	Eventually(t, field+" "+value, func() bool {
		for _, event := range append(screen.Events(), client.Event{Type: "room.snapshot", Data: screen.Snapshot}) {
			if hall.ShowsPoll(poll, field, value)(event) {
				return true
			}
		}
		return false
	})
}
