-- Chooses the question on the projector. args: question (empty for none).
local refusal = unless_live()
if refusal then return refusal end

redis.call('HSET', room, 'qaSpotlight', args.question, 'qaRev', notify('qa.changed'))
return { 'ok' }
