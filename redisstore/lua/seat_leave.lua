-- Frees a seat, and keeps its name for the results. args: participant.
local seats, departed, session, names = unpack(KEYS, 4, 7)

local name = redis.call('HGET', seats, args.participant)
if name then
  redis.call('HSET', departed, args.participant, name)
  redis.call('HDEL', seats, args.participant)
  redis.call('DEL', session)
  release_name(names, args.participant)
  notify('room.presence')
end
return { 'ok' }
