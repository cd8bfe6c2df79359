-- Moves a game to its next phase, if it is still at the step that the caller read.
-- args: id, step, phase, index, duration (negative to wait for the host), onlyIfDue, ending, unsaved, saveWithin;
-- with a result, version and the lengths of its lists: scores, out, silent.
-- Rows of a result: standings, summary, joined, power-ups, then the three lists. Returns the deadline.
local game, timer, watch, leaderboard, power_ups, silent, floor, trail, eliminated = unpack(KEYS, 4, 12)
local asked, _, voters, counts, entries = unpack(KEYS, 13, 17)
local next_asked = KEYS[18]

if redis.call('HGET', room, 'status') ~= (args.ending and 'ending' or 'live') then return { 'not_live' } end
local phase, step, duration, standings = unpack(redis.call('HMGET', game, 'phase', 'step', 'duration', 'version'))
if not phase then return { 'missing' } end
if tonumber(step) ~= args.step then return { 'stale' } end
if args.onlyIfDue and not is_due(timer) then return { 'not_due' } end
local starts = phase == 'lobby' and args.phase ~= 'finished'
if starts and redis.call('HGET', room, 'quiz') ~= args.id then return { 'not_open' } end -- Another game has replaced it.

local function store_result()
  redis.call('HSET', game, 'version', args.version, 'standings', ARGV[2], 'summary', ARGV[3])
  redis.call('HSET', asked, 'scored', 1, 'joined', ARGV[4], 'powerUps', ARGV[5])
  redis.call('DEL', silent)
  local first = 6
  for _, list in ipairs({ { 'ZADD', leaderboard, args.scores }, { 'SADD', eliminated, args.out }, { 'SADD', silent, args.silent } }) do
    local last = first + list[3] - 1
    for at = first, last, 1000 do redis.call(list[1], list[2], unpack(ARGV, at, math.min(at + 999, last))) end
    first = last + 1
  end
end

-- Everyone starts a question in the strip that is no answer's, spread out by slot.
local function reset_floor()
  local spots = redis.call('HGETALL', floor)
  if #spots == 0 then return end
  local rev = notify('quiz.moves', args.id)
  for i = 2, #spots, 2 do
    local slot, seq, entered = string.match(spots[i], '^(%d+) (%d+) (%d+)')
    spots[i] = table.concat({ slot, seq, entered, rev, 20 + (480 + slot * 593) % 960, 880 + slot * 37 % 100 }, ' ')
  end
  call_with('HSET', floor, spots)
  redis.call('HSET', game, 'floorReset', rev)
end

if phase == 'question' then
  fold_ballots(asked, voters, counts, entries, true)
  redis.call('HSET', asked, 'limit', duration)
end
if args.phase == 'result' then store_result() end
if args.phase == 'question' then
  redis.call('HSET', next_asked, 'openedAt', now)
  own(unpack(KEYS, 18))
end
if starts then
  redis.call('HSET', game, 'startedAt', now)
  redis.call('HSET', room, 'runningQuiz', args.id, 'stage', args.id)
  notify('room.staged')
end

local deadline = args.duration >= 0 and now + args.duration or 0
redis.call('HSET', game, 'phase', args.phase, 'step', step + 1, 'index', args.index, 'deadline', deadline, 'paused', 0)
if args.phase == 'scoring' then
  redis.call('HSET', game, 'closedAt', now) -- The screens still show the question; the timer is for a node that dies now.
else
  redis.call('HSET', game, 'since', now, 'duration', math.max(args.duration, 0))
  notify('quiz.updated', args.id)
end
if args.phase == 'lead' or args.phase == 'question' and phase ~= 'lead' then reset_floor() end
if args.phase == 'result' then mark_unsaved(args.unsaved, args.saveWithin) end

if args.phase == 'finished' then
  clear_timer(watch)
  redis.call('DEL', power_ups, silent, floor, trail)
  if phase ~= 'lobby' then
    redis.call('DEL', eliminated)
    redis.call('HDEL', room, 'runningQuiz')
  end
  if standings then
    redis.call('ZREM', due, args.unsaved)
    mark_unsaved(args.unsaved)
  end
end
if deadline > 0 then return { 'ok', set_timer(timer, deadline) } end
clear_timer(timer)
return { 'ok', '0' }
