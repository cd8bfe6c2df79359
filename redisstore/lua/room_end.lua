-- Begins to end a room, or takes over an ending that stalled.
-- args: onlyIfDue, roomUnsaved. Returns the timer's deadline and the room's status.
local idle = KEYS[4]
local retry_after = 5000

local status = redis.call('HGET', room, 'status')
if not status then return { 'no_room' } end

if args.onlyIfDue then
  if not is_due(idle) then return { 'not_due' } end
  if status ~= 'ending' and idle_deadline() > now then
    return { 'ok', set_timer(idle, idle_deadline()), status }
  end
end
if status == 'live' then
  notify('room.ending')
  mark_unsaved(args.roomUnsaved)
end
if status ~= 'ending' or not args.onlyIfDue then
  redis.call('HSET', room, 'status', 'ending', 'idle', args.onlyIfDue and 1 or 0)
end
return { 'ok', set_timer(idle, now + retry_after), 'ending' }
