package redisstore

import (
	"strings"

	"plenum/events"
)

// Every key and channel name. The room's ID is in braces, so that all keys of
// a room share one Cluster slot and one script can change them together.

// Kinds of things that the store itself times or saves.
const (
	KindRoom     = "room"
	KindAgenda   = "agenda"
	KindPresence = "presence"
)

const (
	roomIndexKey  = "rooms"         // sorted set: loaded rooms, by when they stop needing the fast sweep
	accessChannel = "plenum:access" // channel: whose connections to check again

	unsavedSuffix = "unsaved"
)

func codeKey(code string) string { return "code:" + code } // string: the room's ID

func accountSessionKey(id string) string { return "session:" + id } // hash, with a sliding TTL

func seatSessionKey(room, participant string) string { // hash, with a sliding TTL
	return key(events.Ref{Kind: "session", ID: room + "." + participant})
}

func roomKey(room string) string { return "room:{" + room + "}" } // hash; also the name of the room's channel

func dueKey(room string) string       { return roomKey(room) + ":due" }          // sorted set: timers and unsaved things, by deadline
func ownedKey(room string) string     { return roomKey(room) + ":keys" }         // set: keys to delete with the room
func idleKey(room string) string      { return roomKey(room) + ":idle" }         // string: shadow key of the idle timer
func agendaKey(room string) string    { return roomKey(room) + ":agenda" }       // list: "<kind>:<id>" of each item
func grantsKey(room string) string    { return roomKey(room) + ":grants" }       // hash: token hash to role
func seatsKey(room string) string     { return roomKey(room) + ":participants" } // hash: token hash to name
func departedKey(room string) string  { return roomKey(room) + ":departed" }     // hash: the same, for those who left
func namesKey(room string) string     { return roomKey(room) + ":names" }        // hash: folded name to its last suffix
func addressesKey(room string) string { return roomKey(room) + ":addresses" }    // set: digests of addresses that know the code
func onlineKey(room string) string    { return roomKey(room) + ":online" }       // hash: participant to number of holders
func hostsKey(room string) string     { return roomKey(room) + ":hosts" }        // hash: account session to number of holders

func restrictionsKey(room string) string { return roomKey(room) + ":restrictions" } // set: "<restriction>:<participant>"
func eliminatedKey(room string) string   { return roomKey(room) + ":eliminated" }   // set: who is out of the survival game being played

func itemKey(item events.Ref) string    { return key(item) }              // hash: the item, and after the close its result
func shadowKey(item events.Ref) string  { return key(item) + ":active" }  // string: expires at the deadline
func votersKey(item events.Ref) string  { return key(item) + ":voters" }  // hash: participant to ballot, while open
func countsKey(item events.Ref) string  { return key(item) + ":counts" }  // hash: choice to count, while open
func entriesKey(item events.Ref) string { return key(item) + ":answers" } // list: texts in order of arrival, while open

func heldKey(holder events.Ref) string { return key(holder) } // set: who is connected through this holder

// Members of the due set that have no shadow key.
func leaseEntry(holder events.Ref) string { return key(holder) + ":lease" }
func unsavedEntry(ref events.Ref) string  { return key(ref) + ":" + unsavedSuffix }

// key gives "poll:{k3x9q}.f7m2" for the poll "k3x9q.f7m2".
func key(ref events.Ref) string {
	room := ref.Room()
	return ref.Kind + ":{" + room + "}" + ref.ID[len(room):]
}

// parseTimer reads a name of three parts, such as "poll:{k3x9q}.f7m2:active".
func parseTimer(name string) (ref events.Ref, suffix string, ok bool) {
	kind, rest, tagged := strings.Cut(name, ":{")
	id, suffix, timed := strings.Cut(rest, ":")
	return events.Ref{Kind: kind, ID: strings.Replace(id, "}", "", 1)}, suffix, tagged && timed
}

func roomOfChannel(channel string) string {
	return strings.TrimSuffix(strings.TrimPrefix(channel, "room:{"), "}")
}
