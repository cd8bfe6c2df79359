-- Counts a batch of ballots. shut is nil while the item is open, and else the refusal. excluded is an optional set.
-- args: event, id, listed, changeable, named, worded. Rows: participant, seq, choice.
-- Returns the reply, with the row number and the reason of each ballot that is not counted, and the number of new voters.
local function count_ballots(shut, excluded)
  local item, _, voters, counts, entries, seats, restrictions = unpack(KEYS, 4, 10)

  local participants = {}
  for row = 1, (#ARGV - 1) / 3 do participants[row] = ARGV[3 * row - 1] end
  local seated = redis.call('HMGET', seats, unpack(participants))

  local barred = not shut and excluded and redis.call('SMISMEMBER', excluded, unpack(participants)) or {}

  local stamp = '\t' .. now .. '\t'
  local newcomers, listed, moved = 0, {}, {} -- moved: by how much each whole choice gained

  local function refuse_late(participant, seq, choice)
    if shut == 'missing' or shut == 'not_open' then return shut end
    local stored = redis.call('HGET', voters, participant) or redis.call('HGET', item, 'by:' .. participant)
    if not stored then return shut end
    -- A phone shows already_voted as saved, which a change that came too late is not.
    local last_seq, last_choice = parse_ballot(stored)
    local is_change = seq ~= '0' and (tonumber(seq) ~= last_seq or last_choice ~= '' and last_choice ~= choice)
    return args.changeable and is_change and 'closed' or 'already_voted'
  end

  local anyone_restricted = args.worded and redis.call('EXISTS', restrictions) == 1

  local function count(participant, seq, choice)
    -- One who was muted after being counted must still hear that a retry is counted.
    if anyone_restricted and is_restricted(restrictions, 'muted', participant) then
      local stored = redis.call('HGET', voters, participant)
      if not stored or select(2, parse_ballot(stored)) ~= choice then return 'muted' end
    end
    if redis.call('HSETNX', voters, participant, seq .. stamp .. choice) == 1 then
      newcomers = newcomers + 1
      if args.listed then
        listed[newcomers] = (args.named and participant or '') .. '\t' .. choice
      else
        moved[choice] = (moved[choice] or 0) + 1
      end
      return nil
    end

    local last_seq, last_choice = parse_ballot(redis.call('HGET', voters, participant))
    if not args.changeable or seq == '0' then return last_choice ~= choice and 'already_voted' or nil end
    if tonumber(seq) <= last_seq then return last_choice ~= choice and 'stale' or nil end
    redis.call('HSET', voters, participant, seq .. stamp .. choice)
    moved[last_choice] = (moved[last_choice] or 0) - 1
    moved[choice] = (moved[choice] or 0) + 1
  end

  local reply, decide = { 'ok' }, shut and refuse_late or count
  for row, participant in ipairs(participants) do
    local refusal = 'no_seat'
    if seated[row] then refusal = barred[row] == 1 and 'excluded' or decide(participant, ARGV[3 * row], ARGV[3 * row + 1]) end
    if refusal then
      reply[#reply + 1] = tostring(row)
      reply[#reply + 1] = refusal
    end
  end

  local gains = {}
  for choice, gain in pairs(moved) do
    for line in string.gmatch(choice, '[^\n]+') do gains[line] = (gains[line] or 0) + gain end
  end
  for line, gain in pairs(gains) do redis.call('HINCRBY', counts, line, gain) end
  call_with('RPUSH', entries, listed)
  if newcomers > 0 then redis.call('HINCRBY', item, 'voters', newcomers) end
  if newcomers > 0 or next(gains) then notify(args.event, args.id) end
  return reply, newcomers
end

