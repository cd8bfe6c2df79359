-- Frees a seat, and keeps its name for the results. args: participant.
local seats, departed, session = unpack(KEYS, 4, 6)

local name = redis.call('HGET', seats, args.participant)
if name then
  redis.call('HSET', departed, args.participant, name)
  redis.call('HDEL', seats, args.participant)
  redis.call('DEL', session)
  notify('room.presence')
end
return { 'ok' }
