-- Loads a room unless it is loaded, and begins a run if one is named.
-- args: id, code, owner, run (may be empty), format, config, waitingFor. Rows and further keys: the drafts.
-- Returns the idle deadline.
local idle, grants, agenda = unpack(KEYS, 4, 6)

local status = redis.call('HGET', room, 'status')
if status == 'ending' then return { 'ending' } end

local changed = configure(grants, args.config)
if not status then
  redis.call('HSET', room, 'id', args.id, 'code', args.code, 'owner', args.owner, 'run', '',
    'format', args.format, 'status', 'waiting', 'loaded', now, 'waitingFor', args.waitingFor)
  add_drafts(agenda, 7)
end
if status ~= 'live' and args.run ~= '' then
  redis.call('HSET', room, 'status', 'live', 'run', args.run)
  notify('room.started')
elseif changed then
  notify('room.updated')
end
return { 'ok', set_timer(idle, idle_deadline()) }
