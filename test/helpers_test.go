package test

import (
	"bytes"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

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

// awaitEvent is Screen.Await for an event that may have come in any order.
func awaitEvent(t *testing.T, screen *Screen, eventType string, pathsAndValues ...string) {
	t.Helper()
	Eventually(t, fmt.Sprint(eventType, pathsAndValues), func() bool {
		return slices.ContainsFunc(screen.Events(), func(e client.Event) bool { return e.Type == eventType && Matches(e.Data, pathsAndValues...) })
	})
}

// awaitOwn waits for an event whose personal share has these values.
func awaitOwn(t *testing.T, screen *Screen, eventType string, pathsAndValues ...string) {
	t.Helper()
	Eventually(t, fmt.Sprint("the own share of ", eventType, pathsAndValues), func() bool {
		return slices.ContainsFunc(screen.Events(), func(e client.Event) bool { return e.Type == eventType && Matches(e.You, pathsAndValues...) })
	})
}

func expectNone(t *testing.T, text string, secrets ...string) {
	t.Helper()
	for _, secret := range secrets {
		if strings.Contains(text, secret) {
			t.Fatalf("%q is in %.3000s", secret, text)
		}
	}
}

// plenumPrints runs the command to its end.
func plenumPrints(t *testing.T, args ...string) (stdout, stderr string, code int) {
	t.Helper()
	var out, problems bytes.Buffer
	cmd := Plenum(t, args...)
	cmd.Stdout, cmd.Stderr = &out, &problems
	if err := cmd.Run(); cmd.ProcessState == nil {
		t.Fatal(err)
	}
	return out.String(), problems.String(), cmd.ProcessState.ExitCode()
}

// plenumSays runs a command that must print text, and fail or not.
func plenumSays(t *testing.T, fails bool, text string, args ...string) {
	t.Helper()
	if stdout, stderr, code := plenumPrints(t, args...); code != 0 != fails || !strings.Contains(stdout+stderr, text) {
		t.Fatalf("plenum %v: exit %d, printed %q, want %q", args, code, stdout+stderr, text)
	}
}
