-- Closes an open item. args: kind, id, reason, itemUnsaved.
local item, shadow, voters, counts, entries = unpack(KEYS, 4, 8)

local status, spec, deadline = unpack(redis.call('HMGET', item, 'status', 'spec', 'deadline'))
if status ~= 'open' then return { status == 'draft' and 'not_open' or status or 'missing' } end
if args.reason == 'ended' and redis.call('HGET', room, 'status') ~= 'ending' then return { 'not_due' } end
local overdue = tonumber(deadline) <= now
if args.reason == 'timeout' and not overdue then return { 'not_due' } end

fold_ballots(item, voters, counts, entries, cjson.decode(spec).named)
redis.call('HSET', item, 'status', 'closed',
  'reason', overdue and 'timeout' or args.reason, 'closedAt', overdue and deadline or now)
clear_timer(shadow)
notify(args.kind .. '.closed', args.id)
mark_unsaved(args.itemUnsaved)
return { 'ok' }
