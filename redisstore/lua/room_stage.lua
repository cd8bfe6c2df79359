-- Chooses what the projector shows. args: item (empty for the join screen).
local refusal = unless_live()
if refusal then return refusal end

redis.call('HSET', room, 'stage', args.item)
notify('room.staged')
return { 'ok' }
