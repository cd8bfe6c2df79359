-- Takes a finished game off the screens. args: id.
local refusal = unless_live()
if refusal then return refusal end
local current, stage = unpack(redis.call('HMGET', room, 'quiz', 'stage'))

if current == args.id then
  redis.call('HDEL', room, 'quiz')
  notify('quiz.dismissed', args.id)
end
if stage == args.id then
  redis.call('HSET', room, 'stage', '')
  notify('room.staged')
end
return { 'ok' }
