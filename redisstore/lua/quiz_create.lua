-- Makes a game in its lobby, and puts it on the screens. args: id, limit. Row: the spec.
-- Further keys: all that the game has apart from its questions.
local game = KEYS[4]

local refusal = unless_live()
if refusal then return refusal end
if redis.call('EXISTS', game) == 1 then return { 'ok' } end
local running, made = unpack(redis.call('HMGET', room, 'runningQuiz', 'quizzes'))
if running then return { 'running' } end
if tonumber(made or 0) >= args.limit then return { 'full' } end

redis.call('HSET', game, 'spec', ARGV[2], 'phase', 'lobby', 'step', 0, 'index', 0, 'since', now)
redis.call('HSET', room, 'quiz', args.id, 'stage', args.id, 'quizzes', (made or 0) + 1)
own(unpack(KEYS, 4))
notify('quiz.updated', args.id)
notify('room.staged')
return { 'ok' }
