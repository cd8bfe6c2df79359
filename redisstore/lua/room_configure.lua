-- Replaces a loaded room's settings and links.
-- args: version, settings, capacity, idleFor, grants. Returns the idle deadline.
local idle, grants = unpack(KEYS, 4, 5)

local status = redis.call('HGET', room, 'status')
if not status then return { 'no_room' } end

if configure(grants, args) then notify('room.updated') end
if status == 'ending' then return { 'ok', '0' } end
return { 'ok', set_timer(idle, idle_deadline()) }
