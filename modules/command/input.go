package command

import (
	"strconv"
	"strings"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"plenum/events"
)

// Scoped is an input that concerns one room.
type Scoped interface{ RoomID() string }

// InRoom is the input of a command on a room.
type InRoom struct {
	// Room may be left out on the socket.
	Room string `json:"room,omitzero" param:"id" validate:"id"`
}

// RoomID implements Scoped.
func (in *InRoom) RoomID() string { return in.Room }

// DefaultRoom names the room that is meant when the input names none.
func (in *InRoom) DefaultRoom(room string) { in.Room = room }

// OnItem is the input of a command on something in a room.
type OnItem struct {
	ID string `json:"id" param:"id" validate:"item"`
}

// RoomID implements Scoped.
func (in *OnItem) RoomID() string { return RoomOf(in.ID) }

// RoomOf is the room in an item's ID.
func RoomOf(item string) string { return events.Ref{ID: item}.Room() }

// Text is what a person typed, trimmed and composed, so that "required" refuses blanks.
type Text string

// UnmarshalText implements encoding.TextUnmarshaler.
func (t *Text) UnmarshalText(text []byte) error {
	*t = Text(norm.NFC.String(strings.TrimSpace(strings.ReplaceAll(string(text), "\r\n", "\n"))))
	return nil
}

// Fold gives the form in which texts are compared: case, spacing and Unicode form ignored.
func Fold(text string) string {
	return strings.Join(strings.Fields(norm.NFKC.String(cases.Fold().String(norm.NFKC.String(text)))), " ")
}

// Paged is the input of a command that gives a Page.
type Paged struct {
	// After is the "next" of the page before.
	After string `json:"after,omitzero" query:"after" validate:"omitempty,number,max=9"`
}

// Offset is how many items come before the page.
func (p Paged) Offset() int {
	offset, _ := strconv.Atoi(p.After)
	return offset
}

// Page is part of a list.
type Page[T any] struct {
	Items []T `json:"items"`
	// Next is there if there is more. Send it as "after".
	Next string `json:"next,omitzero"`
}

// PageOf makes a page from what lies at and after an offset. Give it more than size if there is more.
func PageOf[From, To any](rest []From, at Paged, size int, view func(From) To) Page[To] {
	var page Page[To]
	if len(rest) > size {
		rest, page.Next = rest[:size], strconv.Itoa(at.Offset()+size)
	}
	for _, item := range rest {
		page.Items = append(page.Items, view(item))
	}
	return page
}

// From is what is left of a whole list at a page's offset.
func From[T any](all []T, at Paged) []T { return all[min(at.Offset(), len(all)):] }

// Cut is a page of a whole list, as it is.
func Cut[T any](all []T, at Paged, size int) Page[T] {
	return PageOf(From(all, at), at, size, func(item T) T { return item })
}
