-- Opens a draft. args: kind, id, maxOpen, agendaUnsaved. Returns the deadline.
local item, shadow = unpack(KEYS, 4, 5)

local refusal = unless_live()
if refusal then return refusal end
local status, spec, deadline = unpack(redis.call('HMGET', item, 'status', 'spec', 'deadline'))
if status == 'open' then return { 'ok', deadline } end
if status ~= 'draft' then return { status or 'missing' } end

local limit = (cjson.decode(spec).timeLimit or 0) * 1000
deadline = now + (limit > 0 and math.min(limit, args.maxOpen) or args.maxOpen)
redis.call('HSET', item, 'status', 'open', 'openedAt', now, 'deadline', deadline)
redis.call('HSET', room, 'stage', args.id)
notify(args.kind .. '.opened', args.id)
notify('room.staged')
mark_unsaved(args.agendaUnsaved)
return { 'ok', set_timer(shadow, deadline) }
