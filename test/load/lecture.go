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

// choose is uneven, so that a vote counted for the wrong option shows.
func choose(phone *hall.Phone) int { return []int{0, 1, 1, 2, 2, 2, 3, 3, 3, 3}[phone.Number%10] }

func expectedCounts(phones hall.Hall) string {
	var counts [4]int
	for _, phone := range phones {
		counts[choose(phone)]++
	}
	return fmt.Sprintf("[%d,%d,%d,%d]", counts[0], counts[1], counts[2], counts[3])
}

// lecture plays one poll, and reports how long each step took.
func lecture(ctx context.Context, server *rig.Server, size int, report io.Writer) error {
	var host client.Client
	var room, poll gjson.Result
	var phones hall.Hall
	defer func() { phones.Close() }()
	id := func(of gjson.Result) string { return of.Get("id").Str }
	allSee := func(field, value string) error { return phones.Await(ctx, hall.ShowsPoll(id(poll), field, value)) }

	for _, step := range []struct {
		name string
		run  func() error
	}{
		{"room created", func() (err error) {
			if host, err = server.LogIn(ctx); err == nil {
				room, err = host.Call(ctx, http.MethodPost, "/rooms", client.Body{"title": "Load"})
			}
			return err
		}},
		{"all joined", func() (err error) {
			phones, err = hall.Join(ctx, server.Anyone, room.Get("code").Str, size)
			return err
		}},
		{"all connected", func() error { return phones.Connect(ctx) }},
		{"all see the poll", func() (err error) {
			spec := client.Body{"title": "Which?", "options": []string{"A", "B", "C", "D"}, "open": true}
			if poll, err = host.Call(ctx, http.MethodPost, "/rooms/"+id(room)+"/polls", spec); err != nil {
				return err
			}
			return allSee("status", `"open"`)
		}},
		{"all votes acknowledged", func() error { return phones.Vote(ctx, id(poll), choose) }},
		{"all see the exact tally", func() error { return allSee("counts", expectedCounts(phones)) }},
		{"all votes sent again", func() error { return phones.Vote(ctx, id(poll), choose) }},
		{"all see the close", func() (err error) {
			if poll, err = host.Call(ctx, http.MethodPost, "/polls/"+id(poll)+"/close", nil); err != nil {
				return err
			}
			return allSee("status", `"closed"`)
		}},
	} {
		began := time.Now()
		if err := step.run(); err != nil {
			return fmt.Errorf("%s: %w", step.name, err)
		}
		_, _ = fmt.Fprintf(report, "%-24s %6d ms\n", step.name, time.Since(began).Milliseconds())
	}

	counts, voters := poll.Get("counts").Raw, poll.Get("voters").Raw
	if want := expectedCounts(phones); counts != want || voters != strconv.Itoa(size) {
		return fmt.Errorf("counted %s from %s voters, but %d phones voted %s", counts, voters, size, want)
	}
	_, err := fmt.Fprintf(report, "exact: %s from %s voters\n", counts, voters)
	return err
}
