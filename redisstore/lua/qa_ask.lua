-- Stores a batch of questions. args: intake, reward, unsaved, limit.
-- Rows: participant, receipt, id, named, JSON. The detail of a stored row is "<id> <status>".
local seats, restrictions, paces, questions, changes, receipts, blocked = unpack(KEYS, 4, 10)

local refusal = unless_live()
if refusal then return refusal end

local refuse, status = open_intake(restrictions, paces), is_on('moderated') and 'pending' or 'approved'
local free = args.limit - redis.call('HLEN', questions)
local asked_at = tonumber(redis.call('HGET', room, 'qaAskedAt') or 0)
local added, earners = {}, {}

local reply = each_seated(seats, 5, function(participant, receipt, id, named, content)
  local earlier = redis.call('HGET', receipts, receipt)
  if earlier then return 'ok', earlier .. ' ' .. split(redis.call('HGET', questions, earlier)) end
  if named == '0' and tonumber(redis.call('HGET', blocked, participant) or 0) > 0 then return 'blocked' end
  if free <= 0 then return 'full' end
  local why, wait = refuse(participant)
  if why then return why, wait end

  asked_at, free, added[id] = math.max(now, asked_at + 1), free - 1, true
  redis.call('HSET', questions, id, status .. ' ' .. asked_at .. ' ' .. content)
  redis.call('HSET', receipts, receipt, id)
  if named == '1' and status == 'approved' then earners[#earners + 1] = participant end
  return 'ok', id .. ' ' .. status
end)

if next(added) then
  own(questions, changes, receipts)
  redis.call('HSET', room, 'qaAskedAt', asked_at)
  publish_questions(changes, added)
  award(earners)
end
return reply
