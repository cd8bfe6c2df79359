package main

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"strconv"
	"time"

	"github.com/tidwall/gjson"

	"plenum/internal/client"
	"plenum/internal/hall"
	"plenum/test/load/rig"
)

// lecture plays one poll and a short quiz, and reports how long each step took.
func lecture(ctx context.Context, server *rig.Server, size int, report io.Writer) error {
	var room rig.Room
	var poll gjson.Result
	choose := func(phone *hall.Phone) int { return rig.Choose(phone.Number) }
	defer func() { room.Phones.Close() }()
	allSee := func(field, value string) error {
		return room.Phones.Await(ctx, hall.ShowsPoll(poll.Get("id").Str, field, value))
	}

	for _, step := range []struct {
		name string
		run  func() error
	}{
		{"all joined", func() (err error) {
			room, err = server.OpenRoom(ctx, size, nil)
			return err
		}},
		{"all connected", func() error { return room.Phones.Connect(ctx) }},
		{"all see the poll", func() (err error) {
			spec := client.Body{"title": "Which?", "options": []string{"A", "B", "C", "D"}, "open": true}
			if poll, err = room.Host.Call(ctx, http.MethodPost, "/rooms/"+room.ID+"/polls", spec); err != nil {
				return err
			}
			return allSee("status", `"open"`)
		}},
		{"all votes acknowledged", func() error { return room.Phones.Vote(ctx, poll.Get("id").Str, choose) }},
		{"all see the exact tally", func() error { return allSee("counts", rig.Counts(size)) }},
		{"all votes sent again", func() error { return room.Phones.Vote(ctx, poll.Get("id").Str, choose) }},
		{"all see the close", func() (err error) {
			if poll, err = room.Host.Call(ctx, http.MethodPost, "/polls/"+poll.Get("id").Str+"/close", nil); err != nil {
				return err
			}
			return allSee("status", `"closed"`)
		}},
		{"all scores exact", func() error {
			_, err := room.PlayQuiz(ctx, 3, 0)
			return err
		}},
	} {
		began := time.Now()
		if err := step.run(); err != nil {
			return fmt.Errorf("%s: %w", step.name, err)
		}
		_, _ = fmt.Fprintf(report, "%-24s %6d ms\n", step.name, time.Since(began).Milliseconds())
	}

	counts, voters := poll.Get("counts").Raw, poll.Get("voters").Raw
	if want := rig.Counts(size); counts != want || voters != strconv.Itoa(size) {
		return fmt.Errorf("counted %s from %s voters, but %d phones voted %s", counts, voters, size, want)
	}
	_, err := fmt.Fprintf(report, "exact: %s from %s voters\n", counts, voters)
	return err
}
