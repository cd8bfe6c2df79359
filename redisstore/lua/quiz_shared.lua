-- What the scripts of a player's requests share. args: index, the question that the request is for.

-- Returns nil if that question takes answers now, and else the refusal. The game's phase comes second.
local function unless_asking(game)
  local phase, index, deadline, paused = unpack(redis.call('HMGET', game, 'phase', 'index', 'deadline', 'paused'))
  if not phase then return 'missing' end
  if phase == 'finished' or args.index < tonumber(index) or unless_live() then return 'closed', phase end
  if args.index > tonumber(index) or phase == 'lobby' or phase == 'lead' then return 'not_open', phase end
  if phase ~= 'question' then return 'closed', phase end
  if paused == '1' then return 'paused', phase end
  return now >= tonumber(deadline) and 'closed' or nil, phase
end

