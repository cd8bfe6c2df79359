-- Changes a participant's name. args: participant, name, folded, byModerator. Returns the name given.
local seats, names, session, restrictions = unpack(KEYS, 4, 7)

local current = redis.call('HGET', seats, args.participant)
if not current or unless_live() then return { 'no_seat' } end
if args.byModerator then
  redis.call('SADD', restrictions, 'named:' .. args.participant)
elseif is_restricted(restrictions, 'muted', args.participant) then
  return { 'muted' }
elseif is_restricted(restrictions, 'named', args.participant) then
  return { 'name_fixed' }
end

-- Asking again for a taken name keeps the suffix that it was given.
local suffixed = string.match(current, '^(.*) %d+$') == args.name
if suffixed and redis.call('HEXISTS', names, args.folded) == 1 then return { 'ok', current } end

release_name(names, args.participant)
local name = claim_name(names, args.participant, args.name, args.folded)
redis.call('HSET', seats, args.participant, name)
if redis.call('EXISTS', session) == 1 then redis.call('HSET', session, 'name', name) end
notify('room.seat', args.participant)
return { 'ok', name }
