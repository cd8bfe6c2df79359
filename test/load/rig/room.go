package rig

import (
	"context"
	"fmt"
	"maps"
	"net/http"

	"plenum/internal/client"
	"plenum/internal/hall"
)

// Room is a room of Plenum's with seated phones.
type Room struct {
	ID     string
	Host   client.Client
	Phones hall.Hall
}

// OpenRoom has a host make a room, and seats size phones in it.
func (s *Server) OpenRoom(ctx context.Context, size int, settings client.Body) (r Room, err error) {
	if r.Host, err = s.LogIn(ctx); err != nil {
		return r, err
	}
	body := client.Body{"title": "Load"}
	maps.Copy(body, settings)
	created, err := r.Host.Call(ctx, http.MethodPost, "/rooms", body)
	if r.ID = created.Get("id").Str; err == nil {
		r.Phones, err = hall.Join(ctx, s.Anyone, created.Get("code").Str, size)
	}
	return r, err
}

// Create posts to a route of the room and gives the new thing's ID.
func (r Room) Create(ctx context.Context, things string, body client.Body) (string, error) {
	created, err := r.Host.Call(ctx, http.MethodPost, "/rooms/"+r.ID+"/"+things, body)
	return created.Get("id").Str, err
}

// Choose picks among four options unevenly, so that a vote counted for the wrong one shows.
func Choose(voter int) int { return []int{0, 1, 1, 2, 2, 2, 3, 3, 3, 3}[voter%10] }

// Counts is, as JSON, what so many voters choose.
func Counts(voters int) string {
	var counts [4]int
	for voter := range voters {
		counts[Choose(voter)]++
	}
	return fmt.Sprintf("[%d,%d,%d,%d]", counts[0], counts[1], counts[2], counts[3])
}
