-- Starts a save, and has the sweep ask again later in case it fails.
-- args: entry. Returns the run, when the room was loaded, and the revision to be saved.
local retry_after = 3000

local run, loaded, rev = unpack(redis.call('HMGET', room, 'run', 'loaded', args.entry))
if not rev then return { 'missing' } end

redis.call('ZADD', due, now + retry_after, args.entry)
return { 'ok', run, loaded, rev }
