-- Counts a batch of answers, and brings the deadline forward once nobody is awaited.
-- Keys, args and rows: those of count_ballots, and index. Adds to its reply the new deadline, or 0.
local asked, voters, seats = KEYS[4], KEYS[6], KEYS[9]
local game, timer, eliminated, silent, online = unpack(KEYS, 11, 15)

local function set_of(command, key)
  local members = {}
  for _, member in ipairs(redis.call(command, key)) do members[member] = true end
  return members
end

-- Awaited is whoever has a seat and is not eliminated, unless they are offline and have long been silent.
local function anyone_awaited()
  local unanswered = redis.call('HLEN', seats) - redis.call('HLEN', voters)
  if unanswered > redis.call('SCARD', eliminated) + redis.call('SCARD', silent) then return true end

  -- The one that the last search found usually settles it, so a question costs few searches.
  local last = redis.call('HGET', asked, 'awaited')
  if last and redis.call('HEXISTS', voters, last) == 0 and redis.call('HEXISTS', seats, last) == 1
    and (redis.call('SISMEMBER', silent, last) == 0 or redis.call('HEXISTS', online, last) == 1) then return true end

  local answered, out, quiet = set_of('HKEYS', voters), set_of('SMEMBERS', eliminated), set_of('SMEMBERS', silent)
  local connected = next(quiet) and set_of('HKEYS', online)
  for _, participant in ipairs(redis.call('HKEYS', seats)) do
    if not answered[participant] and not out[participant] and (not quiet[participant] or connected[participant]) then
      redis.call('HSET', asked, 'awaited', participant)
      return true
    end
  end
  return false
end

local reply, newcomers = count_ballots((unless_asking(game)), eliminated)
local deadline = '0'
if newcomers > 0 and not anyone_awaited() then
  redis.call('HSET', game, 'deadline', now)
  deadline = set_timer(timer, now)
end
reply[#reply + 1] = deadline
return reply
