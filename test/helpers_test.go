package test

import (
	"database/sql"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strconv"
	"sync"
	"testing"

	"github.com/tidwall/gjson"

	"plenum/internal/client"
	"plenum/internal/hall"
	. "plenum/test/harness"
)

// abc is a poll with three options, and any further settings.
func abc(settings Body) Body {
	spec := Body{"title": "Which?", "options": []string{"A", "B", "C"}}
	maps.Copy(spec, settings)
	return spec
}

func votesOf(poll string) string       { return "POST /polls/" + poll + "/votes" }
func answersOf(question string) string { return "POST /questions/" + question + "/answers" }
func pick(choices ...int) Body         { return Body{"choices": choices} }
func quoted(text string) string        { return strconv.Quote(text) }

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func closedWith(t *testing.T, screen *Screen, want int) {
	t.Helper()
	if code := screen.AwaitClose(); code != want {
		t.Fatalf("the socket closed with %d, want %d", code, want)
	}
}

// awaitReply asks until the reply has these values.
func awaitReply(t *testing.T, a *Actor, route string, pathsAndValues ...string) {
	t.Helper()
	Eventually(t, fmt.Sprint(route, pathsAndValues), func() bool {
		reply, err := a.Try(route, nil)
		return err == nil && Matches(reply, pathsAndValues...)
	})
}

// rush makes n attempts at once, and counts them by error code. Success is "".
func rush(n int, attempt func(i int) error) map[string]int {
	codes := make([]string, n)
	var attempts sync.WaitGroup
	for i := range n {
		attempts.Go(func() { codes[i] = client.Code(attempt(i)) })
	}
	attempts.Wait()
	outcomes := map[string]int{}
	for _, code := range codes {
		outcomes[code]++
	}
	return outcomes
}

func fillHall(t *testing.T, s *Server, room *Room, size int) hall.Hall {
	t.Helper()
	phones, err := hall.Join(t.Context(), s.Client(""), room.Code, size)
	must(t, err)
	t.Cleanup(phones.Close)
	must(t, phones.Connect(t.Context()))
	return phones
}

// openData opens an SQLite file in the data folder, behind the server's back.
func openData(t *testing.T, s *Server, file string) *sql.DB {
	t.Helper()
	db, err := sql.Open("sqlite", filepath.Join(s.Data, file)+"?_pragma=busy_timeout(10000)")
	must(t, err)
	t.Cleanup(func() { _ = db.Close() })
	return db
}

// savedRecord waits for an item to reach SQL.
func savedRecord(t *testing.T, s *Server, id string) gjson.Result {
	t.Helper()
	var data string
	db := openData(t, s, "plenum.db")
	Eventually(t, id+" to be saved", func() bool {
		return db.QueryRowContext(t.Context(), "SELECT data FROM records WHERE id = ?", id).Scan(&data) == nil
	})
	return gjson.Parse(data)
}

// awaitCounts waits for a poll's counts, whether a tally or a snapshot brings them.
func awaitCounts(t *testing.T, screen *Screen, poll, counts string) {
	t.Helper()
	Eventually(t, "the counts "+counts, func() bool { return slices.ContainsFunc(screen.Events(), hall.ShowsPoll(poll, "counts", counts)) })
}

// leaveAndJoin gives up a seat, and asks for one again from the same browser.
func leaveAndJoin(room *Room, who *Actor, name string) *Actor {
	who.Do("DELETE /sessions/current", nil)
	ticket := who.Do("POST /join", Body{"code": room.Code, "name": name, "token": who.Token})
	who.Token, who.ID = ticket.Get("token").Str, ticket.Get("participant").Str
	return who
}
