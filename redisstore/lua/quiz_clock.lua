-- Pauses, resumes or extends the present phase. args: id, step, action, by, request, maxOpen. Returns the deadline.
local game, timer, asked = unpack(KEYS, 4, 6)

local refusal = unless_live()
if refusal then return refusal end
local phase, step, deadline, duration, paused, paused_at, last_request =
  unpack(redis.call('HMGET', game, 'phase', 'step', 'deadline', 'duration', 'paused', 'pausedAt', 'extendedBy'))
if not phase then return { 'missing' } end
if phase == 'lobby' or phase == 'finished' then return { 'not_open' } end
paused = paused == '1'
local running_until = paused and '0' or deadline
local is_done = { pause = paused, resume = not paused, extend = last_request == args.request }
if is_done[args.action] or deadline == '0' then return { 'ok', running_until } end
if tonumber(step) ~= args.step or phase == 'scoring' or is_due(timer) then return { 'stale' } end

notify('quiz.updated', args.id)
if args.action == 'pause' then
  redis.call('HSET', game, 'paused', 1, 'pausedAt', now)
  clear_timer(timer)
  return { 'ok', '0' }
end
if args.action == 'resume' then
  deadline = deadline + now - paused_at
  redis.call('HSET', game, 'paused', 0, 'deadline', deadline)
  if phase == 'question' then
    redis.call('HSET', asked, 'pauses', (redis.call('HGET', asked, 'pauses') or '') .. paused_at .. ' ' .. now .. ' ')
  end
  return { 'ok', set_timer(timer, deadline) }
end
local extended = math.min(deadline + args.by, (paused and paused_at or now) + args.maxOpen)
redis.call('HSET', game, 'deadline', extended, 'duration', duration + extended - deadline, 'extendedBy', args.request)
return { 'ok', paused and '0' or set_timer(timer, extended) }
