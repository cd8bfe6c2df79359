-- Spends a batch of power-ups. A player's entry lists what they have spent, as "<kind>:<index> " each.
-- args: index. Rows: participant, kind, how many of that kind they have earned. Returns 'ok' or the refusal for each.
local game, power_ups, seats = unpack(KEYS, 4, 6)

local shut = unless_asking(game)

local function spend(participant, kind, earned)
  if redis.call('HEXISTS', seats, participant) == 0 then return 'no_seat' end
  local spent, this = redis.call('HGET', power_ups, participant) or '', kind .. ':' .. args.index .. ' '
  if string.find(spent, this, 1, true) then return 'ok' end
  if shut then return shut end
  if select(2, string.gsub(spent, kind .. ':', '')) >= tonumber(earned) then return 'none_left' end
  redis.call('HSET', power_ups, participant, spent .. this)
  return 'ok'
end

local reply = { 'ok' }
for at = 2, #ARGV, 3 do reply[#reply + 1] = spend(unpack(ARGV, at, at + 2)) end
return reply
