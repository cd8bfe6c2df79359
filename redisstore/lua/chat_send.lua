-- Appends a batch of messages. args: intake, reward, keep. Rows: participant, id, text.
-- A stored message is "<id> <seq> <rev> <time> <audience> <participant> <text>".
local seats, restrictions, paces, messages, kept_ids, eliminated = unpack(KEYS, 4, 9)

local refusal = unless_live()
if refusal then return refusal end

local refuse, anyone_out = open_intake(restrictions, paces), redis.call('EXISTS', eliminated) == 1
local seq, rev = tonumber(redis.call('HGET', room, 'chatSeq') or 0), nil
local added, earners = {}, {}

local reply = each_seated(seats, 3, function(participant, id, text)
  if redis.call('SISMEMBER', kept_ids, id) == 1 then return 'ok' end
  local why, wait = refuse(participant)
  if why then return why, wait end

  local out = anyone_out and redis.call('SISMEMBER', eliminated, participant) == 1
  seq, rev = seq + 1, rev or notify('chat.changed')
  added[#added + 1] = table.concat({ id, seq, rev, now, out and 'eliminated' or 'all', participant, text }, ' ')
  redis.call('SADD', kept_ids, id)
  if participant ~= '' and not out then earners[#earners + 1] = participant end
  return 'ok'
end)
if not rev then return reply end

own(messages, kept_ids)
call_with('RPUSH', messages, added)
local surplus = redis.call('LLEN', messages) - args.keep
if surplus > 0 then
  local dropped = redis.call('LRANGE', messages, 0, surplus - 1)
  for i, message in ipairs(dropped) do dropped[i] = split(message) end
  call_with('SREM', kept_ids, dropped)
  redis.call('LTRIM', messages, surplus, -1)
end
redis.call('HSET', room, 'chatSeq', seq, 'chatRev', rev)
award(earners)
return reply
