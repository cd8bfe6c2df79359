-- What the scripts about participants share.

-- Gives the name, or "name 2", "name 3" if it is taken. The hash holds, for
-- each folded name, its holder and the last suffix given out, so that a
-- thousand Kims cost no more each than two.
local function claim_name(names, participant, name, folded)
  if name == '' or redis.call('HSETNX', names, folded, participant .. ' 1') == 1 then return name end
  local holder, suffix = string.match(redis.call('HGET', names, folded), '^(%S+) (%d+)$')
  if holder == participant then return name end
  repeat
    suffix = suffix + 1
  until redis.call('HSETNX', names, folded .. ' ' .. suffix, participant .. ' 1') == 1
  redis.call('HSET', names, folded, holder .. ' ' .. suffix)
  return name .. ' ' .. suffix
end

-- args: room, node, sessionTTL.
local function write_session(session, participant, name, status)
  redis.call('HSET', session, 'who', participant, 'name', name, 'status', status, 'node', args.node, 'room', args.room)
  redis.call('HSETNX', session, 'loginAt', now)
  redis.call('PEXPIREAT', session, now + args.sessionTTL)
end

