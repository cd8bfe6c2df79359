-- Replaces a draft's spec. args: kind, id, spec, agendaUnsaved.
local item = KEYS[4]

local refusal = unless_loaded()
if refusal then return refusal end
local status = redis.call('HGET', item, 'status')
if status ~= 'draft' then return { status and 'not_draft' or 'missing' } end

redis.call('HSET', item, 'spec', args.spec)
notify(args.kind .. '.drafted', args.id)
mark_unsaved(args.agendaUnsaved)
return { 'ok' }
