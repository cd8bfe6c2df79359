-- Names the game's runner or, with check, passes the game on if nobody who can run it was connected at two checks in a row.
-- args: id, every, and either check or participant and autoPass. Returns the time of the next check, or 0.
local game, watch, seats, online, hosts = unpack(KEYS, 4, 8)

local refusal = unless_live()
if refusal then return refusal end
local phase, runner, deserted = unpack(redis.call('HMGET', game, 'phase', 'runner', 'deserted'))
if not phase then return { 'missing' } end
if phase == 'finished' then return { 'not_open' } end

local function appoint(participant)
  redis.call('HSET', game, 'runner', participant, 'deserted', 0)
  notify('quiz.updated', args.id)
end

if not args.check then
  if args.participant ~= '' and redis.call('HEXISTS', seats, args.participant) == 0 then return { 'no_seat' } end
  redis.call('HSET', game, 'autoPass', args.autoPass and 1 or 0)
  appoint(args.participant)
  if not args.autoPass then
    clear_timer(watch)
    return { 'ok', '0' }
  end
elseif not is_due(watch) then
  return { 'not_due' }
elseif redis.call('EXISTS', hosts) == 1 or redis.call('HEXISTS', online, runner) == 1 then
  redis.call('HSET', game, 'deserted', 0)
elseif deserted ~= '1' then
  redis.call('HSET', game, 'deserted', 1)
else
  for _, participant in ipairs(redis.call('HKEYS', online)) do
    if redis.call('HEXISTS', seats, participant) == 1 then
      appoint(participant)
      break
    end
  end
end
return { 'ok', set_timer(watch, now + args.every) }
