package events

import "strings"

// Ref names a room or something in it. A child's ID is "<room>.<random>".
type Ref struct {
	Kind string
	ID   string
}

// Room is the ID of the room that the thing belongs to.
func (r Ref) Room() string {
	room, _, _ := strings.Cut(r.ID, ".")
	return room
}

// Expired says that a timer of this kind may have run out. Any node may hear
// it, more than once, so the handler's script checks the stored deadline.
func Expired(kind string) Topic[Ref] { return Topic[Ref]("redis.expired." + kind) }

// Closed says that an item of this kind has closed and its result is final.
func Closed(kind string) Topic[Ref] { return Topic[Ref](kind + ".closed") }

// Unsaved says that something of this kind is newer in Redis than in SQL.
func Unsaved(kind string) Topic[Ref] { return Topic[Ref](kind + ".unsaved") }

// Cursor is a place in a room's history. Revisions count from one load of the
// room into Redis. The zero Cursor means that the room is not loaded.
type Cursor struct {
	Loaded int64
	Rev    int64
}

// Notice is what a script tells the nodes that have phones in a room.
type Notice struct {
	Cursor
	Room  string
	Event string
	ID    string
}

// RoomNotice carries the notices of the rooms that this node watches.
const RoomNotice Topic[Notice] = "redis.notice"

// Access names whose connections must be checked again. An empty field matches all.
type Access struct {
	Room string
	Key  string
}

// AccessChanged reaches every node when a session, seat or link is taken away.
const AccessChanged Topic[Access] = "redis.access"
