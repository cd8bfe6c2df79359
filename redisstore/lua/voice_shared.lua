-- What the scripts of Q&A, chat, reactions and points share.

local function is_on(feature)
  return cjson.decode(redis.call('HGET', room, 'settings'))[feature] == true
end

-- HMGET for any number of fields.
local function read_fields(key, fields)
  if #fields > 0 and #fields <= 1000 then return redis.call('HMGET', key, unpack(fields)) end
  local values = {}
  for first = 1, #fields, 1000 do
    local part = redis.call('HMGET', key, unpack(fields, first, math.min(first + 999, #fields)))
    for i = 1, #part do values[first + i - 1] = part[i] end
  end
  return values
end

-- HSET from a table. Returns whether there was anything in it.
local function write_fields(key, values)
  local flat, n = {}, 0
  for field, value in pairs(values) do flat[n + 1], flat[n + 2], n = field, value, n + 2 end
  call_with('HSET', key, flat)
  return n > 0
end

-- The two halves of "<first> <rest>".
local function split(text)
  local space = string.find(text, ' ', 1, true)
  return string.sub(text, 1, space - 1), string.sub(text, space + 1)
end

-- Decides each row of a batch whose first column is the participant, and gives the reply: two words a row.
-- decide(participant, ...) returns 'ok' or a refusal, and a detail. Staff, who have no seat, leave the column empty.
local function each_seated(seats, width, decide)
  local participants, reply = {}, { 'ok' }
  for row = 1, (#ARGV - 1) / width do participants[row] = ARGV[width * (row - 1) + 2] end
  local seated = read_fields(seats, participants)
  for row, participant in ipairs(participants) do
    local verdict, detail = 'no_seat', nil
    if seated[row] or participant == '' then verdict, detail = decide(unpack(ARGV, width * (row - 1) + 2, width * row + 1)) end
    reply[2 * row], reply[2 * row + 1] = verdict, detail or ''
  end
  return reply
end

-- Gives refuse(participant), which spends one of their turns or else returns why not and the seconds to wait.
-- args.intake: feature, burst, everyMs, and worded if pause and slow mode apply.
-- paces holds, for each participant, when their allowance is whole again and when they last spoke.
local function open_intake(restrictions, paces)
  local rule, on = args.intake, is_on(args.intake.feature)
  local controls = rule.worded and redis.call('HMGET', room, 'paused', 'slowSeconds') or {}
  local paused, slow = controls[1] == '1', tonumber(controls[2] or 0) * 1000
  local anyone_restricted = redis.call('EXISTS', restrictions) == 1
  own(paces)
  return function(participant)
    if not on then return 'off' end
    if participant == '' then return nil end
    if anyone_restricted and is_restricted(restrictions, 'muted', participant) then return 'muted' end
    if paused then return 'paused' end
    local whole_at, last = split(redis.call('HGET', paces, participant) or '0 0')
    local wait = tonumber(last) + slow - now
    if slow > 0 and wait > 0 then return 'slow_mode', tostring(math.ceil(wait / 1000)) end
    whole_at = math.max(tonumber(whole_at), now) + rule.everyMs
    if whole_at - now > rule.burst * rule.everyMs then return 'too_fast' end
    redis.call('HSET', paces, participant, whole_at .. ' ' .. now)
  end
end

