-- Moves a batch of players on the arena's floor. Entering a zone casts or changes a ballot, and leaving takes it back.
-- args: id, index, zoned (the question is answered on the floor), capacity, trail (how many batches it keeps).
-- Rows: participant, seq, "x y", choice (empty outside the zones), 1 if it must be an answer.
-- A spot is "<slot> <seq> <revision of the first move> <revision of the last> <x> <y>".
-- An entry of the trail is a batch's "<participant> <spot>", one to a line.
-- Returns, for each row, the slot or the refusal.
local game, floor, seats, eliminated, asked, voters, trail = unpack(KEYS, 4, 10)

local shut, phase = unless_asking(game)
local in_lobby = phase == 'lobby' and shut == 'not_open'
if not shut and not args.zoned then shut = 'not_open' end

local participants = {}
for row = 1, (#ARGV - 1) / 5 do participants[row] = ARGV[5 * row - 3] end
local seated, spots = redis.call('HMGET', seats, unpack(participants)), redis.call('HMGET', floor, unpack(participants))
local out, ballots = redis.call('SMISMEMBER', eliminated, unpack(participants)), redis.call('HMGET', voters, unpack(participants))
local slots, rev = redis.call('HLEN', floor), redis.call('HGET', room, 'rev')
local moved, chosen = {}, {} -- By participant: the new spot, and the new ballot or false.

local function choice_of(ballot) return ballot and select(2, parse_ballot(ballot)) or '' end

local function move(row, participant, seq, place, choice, must_answer)
  if not seated[row] then return 'no_seat' end
  if shut and (must_answer or not in_lobby) then
    local counted = must_answer and choice == choice_of(ballots[row] or redis.call('HGET', asked, 'by:' .. participant))
    return counted and 'already_voted' or shut
  end
  if must_answer and out[row] == 1 then return 'excluded' end

  local slot, last_seq, entered = string.match(moved[participant] or spots[row] or '', '^(%d+) (%d+) (%d+)')
  if not slot then
    if slots >= args.capacity then return 'full' end
    slot, last_seq, entered, slots = tostring(slots), '0', rev + 1, slots + 1
  elseif seq ~= '0' and tonumber(seq) < tonumber(last_seq) then
    return 'stale'
  end
  moved[participant] = table.concat({ slot, seq == '0' and last_seq or seq, entered, rev + 1, place }, ' ')

  local ballot = chosen[participant]
  if ballot == nil then ballot = ballots[row] end
  if not shut and out[row] == 0 and choice ~= choice_of(ballot) then
    chosen[participant] = choice ~= '' and '0\t' .. now .. '\t' .. choice
  end
  return slot
end

local reply = { 'ok' }
for row, participant in ipairs(participants) do
  reply[row + 1] = move(row, participant, ARGV[5 * row - 2], ARGV[5 * row - 1], ARGV[5 * row], ARGV[5 * row + 1] == '1')
end

local function store(key, values)
  local set, deleted = {}, {}
  for field, value in pairs(values) do
    if value then set[#set + 1], set[#set + 2] = field, value else deleted[#deleted + 1] = field end
  end
  call_with('HSET', key, set)
  call_with('HDEL', key, deleted)
end

if next(moved) then
  store(floor, moved)
  local lines = {}
  for participant, spot in pairs(moved) do lines[#lines + 1] = participant .. ' ' .. spot end
  redis.call('ZADD', trail, notify('quiz.moves', args.id), table.concat(lines, '\n'))
  if redis.call('ZCARD', trail) >= 2 * args.trail then redis.call('ZREMRANGEBYRANK', trail, 0, args.trail - 1) end
end
if next(chosen) then
  store(voters, chosen)
  redis.call('HSET', asked, 'voters', redis.call('HLEN', voters))
  notify('quiz.tally', args.id)
end
return reply
