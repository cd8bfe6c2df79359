-- Counts a batch of reactions. args: intake, sender, batch. Rows: participant, kind.
local seats, restrictions, paces, totals, batches = unpack(KEYS, 4, 8)

local refusal = unless_live()
if refusal then return refusal end

-- A sender has one batch in flight, so its last is the only one that can come twice.
local last, verdicts = split(redis.call('HGET', batches, args.sender) or ' ')
if last == args.batch then return cjson.decode(verdicts) end

local refuse, gains = open_intake(restrictions, paces), {}
local reply = each_seated(seats, 2, function(participant, kind)
  local why = refuse(participant)
  if not why then gains[kind] = (gains[kind] or 0) + 1 end
  return why or 'ok'
end)

if next(gains) then
  own(totals, batches)
  redis.call('HSET', batches, args.sender, args.batch .. ' ' .. cjson.encode(reply))
  for kind, gain in pairs(gains) do redis.call('HINCRBY', totals, kind, gain) end
  notify('reaction.counted')
end
return reply
