package redisstore

// Kinds of which a run has one record, under the room's ID.
const (
	KindQA     = "qa"
	KindPoints = "points"
)

func pacesKey(room, stream string) string { return roomKey(room) + ":paces:" + stream } // hash: participant to their allowance

func qaKey(room string) string         { return roomKey(room) + ":qa" }     // hash: question to its stored form
func qaChangesKey(room string) string  { return qaKey(room) + ":changes" }  // sorted set: questions by the revision of their last change
func qaUpvotesKey(room string) string  { return qaKey(room) + ":upvotes" }  // hash: question to its number of voters
func qaVotesKey(room string) string    { return qaKey(room) + ":votes" }    // hash: participant to the questions they upvoted
func qaMergesKey(room string) string   { return qaKey(room) + ":merges" }   // hash: question to the one it was merged into
func qaReceiptsKey(room string) string { return qaKey(room) + ":receipts" } // hash: digest of a client key to its question
func qaRenamedKey(room string) string  { return qaKey(room) + ":renamed" }  // sorted set: participants by the revision at which a moderator renamed them
func qaBlockedKey(room string) string  { return qaKey(room) + ":blocked" }  // hash: asker to the number of questions they are blocked for

func chatKey(room string) string    { return roomKey(room) + ":chat" } // list: the last messages
func chatIDsKey(room string) string { return chatKey(room) + ":ids" }  // set: their IDs

func reactionsKey(room string) string       { return roomKey(room) + ":reactions" }    // hash: kind to count
func reactionBatchesKey(room string) string { return reactionsKey(room) + ":batches" } // hash: sending node to its last batch
func handsKey(room string) string           { return roomKey(room) + ":hands" }        // hash: participant to their hand

func pointsKey(room string) string        { return roomKey(room) + ":points" }    // hash: participant to score
func pointsEarnedKey(room string) string  { return pointsKey(room) + ":earned" }  // hash: "<source>:<participant>" to points, for the caps
func pointsStampsKey(room string) string  { return pointsKey(room) + ":stamps" }  // hash: participant to the revision of their last gain
func pointsAwardedKey(room string) string { return pointsKey(room) + ":awarded" } // set: closed items, and parts of them, that have been rewarded
