-- Shows an item's results or its right answer to everyone. args: kind, id, flag, itemUnsaved.
local item = KEYS[4]

local refusal = unless_loaded()
if refusal then return refusal end
local status = redis.call('HGET', item, 'status')
if not status or status == 'draft' then return { status and 'not_open' or 'missing' } end

redis.call('HSET', item, args.flag, 1)
notify(args.kind .. '.updated', args.id)
if status == 'closed' then mark_unsaved(args.itemUnsaved) end
return { 'ok' }
