-- Deletes an item with all that it holds. args: kind, id, entry, itemUnsaved, agendaUnsaved.
local item, shadow, voters, counts, entries, agenda = unpack(KEYS, 4, 9)

local refusal = unless_loaded()
if refusal then return refusal end
local status = redis.call('HGET', item, 'status')
if not status then return { 'ok' } end

clear_timer(shadow)
redis.call('DEL', item, voters, counts, entries)
redis.call('SREM', owned, item)
redis.call('LREM', agenda, 1, args.entry)
if redis.call('HGET', room, 'stage') == args.id then
  redis.call('HSET', room, 'stage', '')
  notify('room.staged')
end
notify(args.kind .. (status == 'draft' and '.discarded' or '.deleted'), args.id)
notify('agenda.changed')
mark_unsaved(status == 'draft' and args.agendaUnsaved or args.itemUnsaved)
return { 'ok' }
