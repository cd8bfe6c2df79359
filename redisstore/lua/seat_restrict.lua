-- Puts a restriction on a participant, or lifts it. args: participant, what, on.
local seats, departed, restrictions = unpack(KEYS, 4, 6)

local refusal = unless_live()
if refusal then return refusal end
if redis.call('HEXISTS', seats, args.participant) + redis.call('HEXISTS', departed, args.participant) == 0 then
  return { 'no_seat' }
end

redis.call(args.on and 'SADD' or 'SREM', restrictions, args.what .. ':' .. args.participant)
notify('room.seat', args.participant)
return { 'ok' }
