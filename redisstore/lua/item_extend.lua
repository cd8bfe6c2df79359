-- Moves an open item's deadline. args: kind, id, by, request, maxOpen. Returns the deadline.
local item, shadow = unpack(KEYS, 4, 5)

local status, deadline, last_request = unpack(redis.call('HMGET', item, 'status', 'deadline', 'extendedBy'))
if not status then return { 'missing' } end
if status == 'draft' then return { 'not_open' } end
if status == 'closed' or is_due(shadow) then return { 'closed' } end
if last_request == args.request then return { 'ok', deadline } end

deadline = math.min(deadline + args.by, now + args.maxOpen)
redis.call('HSET', item, 'deadline', deadline, 'extendedBy', args.request)
notify(args.kind .. '.updated', args.id)
return { 'ok', set_timer(shadow, deadline) }
