-- Hides part of a result, or shows it again. args: kind, id, what, hidden, itemUnsaved.
local item = KEYS[4]

local refusal = unless_loaded()
if refusal then return refusal end
local status, lines = unpack(redis.call('HMGET', item, 'status', 'hidden'))
if not status or status == 'draft' then return { status and 'not_open' or 'missing' } end

local line, kept = args.what .. '\n', {}
for other in string.gmatch(lines or '', '[^\n]*\n') do
  if other ~= line then kept[#kept + 1] = other end
end
redis.call('HSET', item, 'hidden', table.concat(kept) .. (args.hidden and line or ''))
notify(args.kind .. '.updated', args.id)
if status == 'closed' then mark_unsaved(args.itemUnsaved) end
return { 'ok' }
