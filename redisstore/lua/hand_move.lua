-- Raises or lowers a batch of hands. args: intake. Rows: participant, up.
-- A stored hand is "<rev> <when it was raised, or 0>". No two were raised at the same time.
local seats, restrictions, paces, hands = unpack(KEYS, 4, 7)

local refusal = unless_live()
if refusal then return refusal end

local refuse, rev = open_intake(restrictions, paces), nil
local raised_at = tonumber(redis.call('HGET', room, 'handRaisedAt') or 0)

local reply = each_seated(seats, 2, function(participant, up)
  local _, since = split(redis.call('HGET', hands, participant) or '0 0')
  if (since ~= '0') == (up == '1') then return 'ok' end
  if up == '1' then
    local why = refuse(participant)
    if why then return why end
    raised_at = math.max(now, raised_at + 1)
  end
  rev = rev or notify('hand.changed')
  redis.call('HSET', hands, participant, rev .. ' ' .. (up == '1' and raised_at or 0))
  return 'ok'
end)

if rev then
  own(hands)
  redis.call('HSET', room, 'handRaisedAt', raised_at)
end
return reply
