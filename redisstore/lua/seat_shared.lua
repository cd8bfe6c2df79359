-- What the scripts about participants share.

-- The names hash holds, for each folded name in use, the last suffix given out, so that a
-- thousand Kims cost no more each than two. After a line break it holds each participant's folded name.

-- Gives the name, or "name 2", "name 3" if it is taken.
local function claim_name(names, participant, name, folded)
  if name == '' then return name end
  local suffix = ''
  while redis.call('HSETNX', names, folded .. suffix, 1) == 0 do
    suffix = ' ' .. redis.call('HINCRBY', names, folded, 1)
  end
  redis.call('HSET', names, '\n' .. participant, folded .. suffix)
  return name .. suffix
end

local function release_name(names, participant)
  local folded = redis.call('HGET', names, '\n' .. participant)
  if folded then redis.call('HDEL', names, folded, '\n' .. participant) end
end

-- args: room, node, sessionTTL.
local function write_session(session, participant, name, status)
  redis.call('HSET', session, 'who', participant, 'name', name, 'status', status, 'node', args.node, 'room', args.room)
  redis.call('HSETNX', session, 'loginAt', now)
  redis.call('PEXPIREAT', session, now + args.sessionTTL)
end

