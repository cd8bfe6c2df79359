-- Reads, at one moment, the questions that changed after a revision. args: loaded, since.
-- Returns when the room was loaded, the revision, the revision that it read from, the spotlight and
-- "<participant> <revision> ..." of the renamed, then the id, revision, stored form and upvotes of each question.
local questions, changes, upvotes, renamed = unpack(KEYS, 4, 7)

local head = redis.call('HMGET', room, 'loaded', 'qaRev', 'qaSpotlight')
local loaded, rev = head[1] or '0', head[2] or '0'
local since = loaded == args.loaded and tonumber(rev) >= tonumber(args.since) and args.since or '0'

local stamps, ids = redis.call('ZRANGEBYSCORE', changes, '(' .. since, '+inf', 'WITHSCORES'), {}
for i = 1, #stamps / 2 do ids[i] = stamps[2 * i - 1] end
local stored, counts = read_fields(questions, ids), read_fields(upvotes, ids)

local renames = redis.call('ZRANGEBYSCORE', renamed, '(' .. since, '+inf', 'WITHSCORES')
local reply = { 'ok', loaded, rev, since, head[3] or '', table.concat(renames, ' ') }
for i, id in ipairs(ids) do
  reply[4 * i + 3], reply[4 * i + 4], reply[4 * i + 5], reply[4 * i + 6] = id, stamps[2 * i], stored[i], counts[i] or '0'
end
return reply
