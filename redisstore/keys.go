package redisstore

import (
	"strconv"
	"strings"

	"plenum/events"
)

// Every key and channel name. The room's ID is in braces, so that all keys of
// a room share one Cluster slot and one script can change them together.

// Kinds of things that the store times or saves.
const (
	KindRoom     = "room"
	KindAgenda   = "agenda"
	KindPresence = "presence"
	KindQuiz     = "quiz"
	KindQA       = "qa"     // A run has one, under the room's ID.
	KindPoints   = "points" // Likewise.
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
func hostsKey(room string) string     { return roomKey(room) + ":hosts" }        // hash: account session or co-host's grant to number of holders

func restrictionsKey(room string) string { return roomKey(room) + ":restrictions" } // set: "<restriction>:<participant>"
func eliminatedKey(room string) string   { return roomKey(room) + ":eliminated" }   // set: who is out of the survival game being played

func itemKey(item events.Ref) string    { return key(item) }              // hash: the item, and after the close its result
func shadowKey(item events.Ref) string  { return key(item) + ":active" }  // string: expires at the deadline
func votersKey(item events.Ref) string  { return key(item) + ":voters" }  // hash: participant to ballot, while open
func countsKey(item events.Ref) string  { return key(item) + ":counts" }  // hash: choice to count, while open
func entriesKey(item events.Ref) string { return key(item) + ":answers" } // list: texts in order of arrival, while open

func heldKey(holder events.Ref) string { return key(holder) } // set: who is connected through this holder

// QuizRef names a game for the bus and the unsaved list.
func QuizRef(id string) events.Ref { return events.Ref{Kind: KindQuiz, ID: id} }

// askedRef names a game's question as an item, which has a poll's keys for its ballots.
func askedRef(id string, index int) events.Ref { return QuizRef(id + "." + strconv.Itoa(index)) }

func quizKey(id string) string        { return key(QuizRef(id)) }             // hash: the spec, the phase and the standings
func quizTimerKey(id string) string   { return quizKey(id) + ":timer" }       // string: shadow key of the phase
func quizWatchKey(id string) string   { return quizKey(id) + ":watch" }       // string: shadow key of the check for a host
func leaderboardKey(id string) string { return quizKey(id) + ":leaderboard" } // sorted set: participants by score
func powerUpsKey(id string) string    { return quizKey(id) + ":powerups" }    // hash: participant to what they spent, until the end
func silentKey(id string) string      { return quizKey(id) + ":silent" }      // set: who has stopped answering, until the end
func floorKey(id string) string       { return quizKey(id) + ":floor" }       // hash: participant to spot in the arena, until the end
func trailKey(id string) string       { return quizKey(id) + ":trail" }       // sorted set: the latest batches of moves by revision, until the end

func pacesKey(room, stream string) string { return roomKey(room) + ":paces:" + stream } // hash: participant to their allowance

func qaKey(room string) string         { return roomKey(room) + ":qa" }     // hash: question to its stored form
func qaChangesKey(room string) string  { return qaKey(room) + ":changes" }  // sorted set: questions by the revision of their last change
func qaUpvotesKey(room string) string  { return qaKey(room) + ":upvotes" }  // hash: question to its number of voters
func qaVotesKey(room string) string    { return qaKey(room) + ":votes" }    // hash: participant to the questions they upvoted
func qaMergesKey(room string) string   { return qaKey(room) + ":merges" }   // hash: question to the one it was merged into
func qaReceiptsKey(room string) string { return qaKey(room) + ":receipts" } // hash: digest of a client key to its question
func qaBlockedKey(room string) string  { return qaKey(room) + ":blocked" }  // hash: asker to the number of questions they are blocked for
func qaRenamedKey(room string) string  { return qaKey(room) + ":renamed" }  // sorted set: participants by the revision at which a moderator renamed them

func chatKey(room string) string    { return roomKey(room) + ":chat" } // list: the last messages
func chatIDsKey(room string) string { return chatKey(room) + ":ids" }  // set: their IDs

func reactionsKey(room string) string       { return roomKey(room) + ":reactions" }    // hash: kind to count
func reactionBatchesKey(room string) string { return reactionsKey(room) + ":batches" } // hash: sending node to its last batch
func handsKey(room string) string           { return roomKey(room) + ":hands" }        // hash: participant to their hand

func pointsKey(room string) string        { return roomKey(room) + ":points" }    // hash: participant to score
func pointsEarnedKey(room string) string  { return pointsKey(room) + ":earned" }  // hash: "<source>:<participant>" to points, for the caps
func pointsStampsKey(room string) string  { return pointsKey(room) + ":stamps" }  // hash: participant to the revision of their last gain
func pointsAwardedKey(room string) string { return pointsKey(room) + ":awarded" } // set: closed items, and parts of them, that have been rewarded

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
