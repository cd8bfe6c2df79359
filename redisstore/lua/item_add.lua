-- Adds drafts. args: limit, agendaUnsaved. Rows and further keys: the drafts.
local agenda, count = KEYS[4], #KEYS - 4

local refusal = unless_loaded()
if refusal then return refusal end
if redis.call('EXISTS', KEYS[5]) == 1 then return { 'ok' } end
if redis.call('LLEN', agenda) + count > args.limit then return { 'full' } end

add_drafts(agenda, 5)
for i = 0, count - 1 do notify(ARGV[2 + 3 * i] .. '.drafted', ARGV[3 + 3 * i]) end
notify('agenda.changed')
mark_unsaved(args.agendaUnsaved)
return { 'ok' }
