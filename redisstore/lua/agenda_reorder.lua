-- Puts the named items in this order, in the places that they hold, so that
-- one added meanwhile is not lost. args: ids, agendaUnsaved.
local agenda = KEYS[4]

local refusal = unless_loaded()
if refusal then return refusal end

local entries, place_of = redis.call('LRANGE', agenda, 0, -1), {}
for place, entry in ipairs(entries) do place_of[string.match(entry, ':(.*)')] = place end
local places = {}
for i, id in ipairs(args.ids) do
  if not place_of[id] then return { 'missing' } end
  places[i] = place_of[id]
end
table.sort(places)

for i, id in ipairs(args.ids) do redis.call('LSET', agenda, places[i] - 1, entries[place_of[id]]) end
notify('agenda.changed')
mark_unsaved(args.agendaUnsaved)
return { 'ok' }
