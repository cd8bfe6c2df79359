-- Stands before every script.
-- KEYS 1-3 of a room's script: the room's hash, its due set, its set of owned keys.
-- ARGV[1]: the named arguments as JSON. ARGV[2] onwards: the rows of a batch.
-- A script checks first and writes last, since Redis does not roll back. It
-- returns strings: 'ok' and its results, or one word that says why not.
local room, due, owned = KEYS[1], KEYS[2], KEYS[3]
local args = cjson.decode(ARGV[1])
local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)

-- WAIT covers only what its connection wrote. A retry that finds its work done
-- must still wait for that work to reach a replica, so it writes this.
if args.replicated then
  redis.call('HSET', KEYS[1], 'replicated', 1)
  redis.call('HDEL', KEYS[1], 'replicated')
end

-- Calls a command with any number of values. unpack overflows on long lists.
local function call_with(command, key, values)
  for first = 1, #values, 1000 do
    redis.call(command, key, unpack(values, first, math.min(first + 999, #values)))
  end
end

-- The refusal if no run is going on.
local function unless_live()
  local status = redis.call('HGET', room, 'status')
  if status ~= 'live' then return { status and 'not_live' or 'no_room' } end
end

-- The refusal if the room cannot be changed even between runs.
local function unless_loaded()
  local status = redis.call('HGET', room, 'status')
  if not status or status == 'ending' then return { status or 'no_room' } end
end

local function is_restricted(restrictions, what, participant)
  return redis.call('SISMEMBER', restrictions, what .. ':' .. participant) == 1
end

-- Raises the revision and tells the nodes that watch the room what to read again. Returns the revision.
local function notify(event, id)
  local rev = redis.call('HINCRBY', room, 'rev', 1)
  redis.call('HSET', room, 'touched', now)
  redis.call('PUBLISH', room, redis.call('HGET', room, 'loaded') .. ' ' .. rev .. ' ' .. event .. ' ' .. (id or ''))
  return rev
end

-- Has keys deleted with the room.
local function own(...)
  redis.call('SADD', owned, ...)
end

local function clear_timer(shadow)
  redis.call('DEL', shadow)
  redis.call('ZREM', due, shadow)
end

-- The shadow key wakes the listener; the due set is for the sweep and has the last word.
local function set_timer(shadow, deadline)
  redis.call('DEL', shadow)
  redis.call('SET', shadow, '1', 'PXAT', deadline, 'NX')
  redis.call('ZADD', due, deadline, shadow)
  return tostring(deadline)
end

local function is_due(entry)
  local deadline = redis.call('ZSCORE', due, entry)
  return deadline and tonumber(deadline) <= now
end

-- Lists something as newer than its copy in SQL. Call it after notify: the
-- revision tells a saver whether its copy is still the latest. The sweep
-- asks for the save after a second, or for something busy after a longer delay.
local function mark_unsaved(entry, delay)
  redis.call('HSET', room, entry, redis.call('HGET', room, 'rev'))
  redis.call('ZADD', due, 'NX', now + (delay or 1000), entry)
end

