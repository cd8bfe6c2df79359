-- Seats a batch of newcomers while there is room.
-- Rows: participant, name, folded name, address. Further keys: their sessions.
-- Returns 'ok', 'full' or 'banned', and the name given, for each.
local seats, names, addresses, restrictions = unpack(KEYS, 4, 7)

local refusal = unless_live()
if refusal then return refusal end

local free = redis.call('HGET', room, 'capacity') - redis.call('HLEN', seats)
local anyone_restricted = redis.call('EXISTS', restrictions) == 1
local reply, seen, joined = { 'ok' }, {}, false
for i = 0, #KEYS - 8 do
  local participant, wish, folded, address = unpack(ARGV, 2 + 4 * i, 5 + 4 * i)
  local name = redis.call('HGET', seats, participant)
  local banned = anyone_restricted and is_restricted(restrictions, 'banned', participant)
  if not name and not banned and free > 0 then
    name = claim_name(names, participant, wish, folded)
    redis.call('HSET', seats, participant, name)
    write_session(KEYS[8 + i], participant, name, 'offline')
    free, joined = free - 1, true
  end
  if name and not seen[address] then
    seen[address] = redis.call('SADD', addresses, address)
  end
  reply[2 + 2 * i], reply[3 + 2 * i] = banned and 'banned' or name and 'ok' or 'full', name or ''
end
if joined then notify('room.presence') end
return reply
