-- Adds an opened item's second round as a draft just after it, and takes back what was revealed of the first.
-- args: kind, id, entry, next, nextEntry, replaces, limit, itemUnsaved. Returns the second round's id.
local item, agenda, second = KEYS[4], KEYS[9], KEYS[10]

local refusal = unless_live()
if refusal then return refusal end
local status, spec, next_id = unpack(redis.call('HMGET', item, 'status', 'spec', 'next'))
if not status or status == 'draft' then return { status and 'not_open' or 'missing' } end
if next_id and next_id ~= args.replaces then return { 'ok', next_id } end
if redis.call('LLEN', agenda) >= args.limit then return { 'full' } end

redis.call('HSET', second, 'spec', spec, 'status', 'draft', 'follows', args.id)
own(second)
redis.call('LINSERT', agenda, 'AFTER', args.entry, args.nextEntry)
redis.call('HSET', item, 'next', args.next)
redis.call('HDEL', item, 'revealed', 'solved')
notify(args.kind .. '.updated', args.id)
notify(args.kind .. '.drafted', args.next)
notify('agenda.changed')
if status == 'closed' then mark_unsaved(args.itemUnsaved) end
return { 'ok', args.next }
