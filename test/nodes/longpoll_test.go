//go:build unix

package nodes

import (
	"context"
	"net/http"
	"testing"
	"time"

	. "plenum/test/harness"
)

func TestACrowdedNodeKeepsOnlyAdmittedLongPollsConnections(t *testing.T) {
	t.Parallel()
	node := Start(t, "--max-connections", "2")
	room := node.NewRoom()
	ada, late := room.Join("Ada"), room.Join("Cy")
	room.Join("Ben").Connect()
	for _, c := range []struct {
		token, query string
		status       int
		closes       bool
	}{
		{ada.Token, "", http.StatusOK, true},
		{ada.Token, "?after=0", http.StatusOK, false},
		{late.Token, "?after=0", http.StatusServiceUnavailable, true},
		{"unknown", "?after=0", http.StatusUnauthorized, true},
	} {
		request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, node.URL+"/api/v1"+room.Path+"/state"+c.query, nil)
		must(t, err)
		request.Header.Set("Authorization", "Bearer "+c.token)
		reply, err := http.DefaultClient.Do(request)
		must(t, err)
		_ = reply.Body.Close()
		if reply.StatusCode != c.status || reply.Close != c.closes {
			t.Errorf("%+v: status %d, closes the connection: %v", c, reply.StatusCode, reply.Close)
		}
	}
}

func TestALongPollHearsOfAPollAfterHistoryWentBack(t *testing.T) {
	t.Parallel()
	for _, lost := range []int64{1, 2, 3} {
		redis := StartSingle(t, GroupOptions{})
		room := StartNode(t, redis, newSQLite(t)).NewRoom()
		ada, state := room.Join("Ada"), room.Path+"/state?after="
		room.Join("Ben").Connect()
		awaitReply(t, ada, "GET "+state+"0", nil, "room.online", "2")
		draft := room.Host.Do("POST "+room.Path+"/polls", abc()).Get("id").Str

		// A long poll that nothing wakes returns after 25 seconds.
		ctx, cancel := context.WithTimeout(t.Context(), 15*time.Second)
		seen, heard := ada.State(), make(chan error)
		go func() {
			var err error
			for err == nil && seen.Get("polls.0.status").Str != "open" {
				seen, err = ada.Call(ctx, http.MethodGet, state+seen.Get("cursor").Str, nil)
			}
			heard <- err
		}()
		time.Sleep(500 * time.Millisecond) // Gives that request time to arrive, and the room to fall silent.
		must(t, redis.Servers[0].Client.HIncrBy(t.Context(), "room:{"+room.ID+"}", "rev", -lost).Err())
		room.Host.Do("POST /polls/"+draft+"/open", nil)
		if err := <-heard; err != nil {
			t.Errorf("after %d lost revisions: %v", lost, err)
		}
		cancel()
	}
}
