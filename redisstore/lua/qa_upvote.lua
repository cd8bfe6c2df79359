-- Gives or takes back a batch of upvotes. args: unsaved. Rows: participant, question, up.
local seats, questions, changes, upvotes, votes, merges = unpack(KEYS, 4, 9)

local refusal = unless_live()
if refusal then return refusal end

local on, root, group = is_on('qa'), read_merges(merges)
local shown, votes_of, gains = {}, {}, {}

local function has_voted(mine, ids)
  for i = 1, #ids do
    if string.find(mine, ' ' .. ids[i] .. ' ', 1, true) then return true end
  end
  return false
end

local function without(mine, ids)
  for _, id in ipairs(ids) do
    local first, last = string.find(mine, ' ' .. id .. ' ', 1, true)
    if first then mine = string.sub(mine, 1, first) .. string.sub(mine, last + 1) end
  end
  return mine
end

local reply = each_seated(seats, 3, function(participant, question, up)
  local id, mine = root(question), votes_of[participant] or redis.call('HGET', votes, participant) or ' '
  local voted = has_voted(mine, group(id))
  if shown[id] == nil then
    local status = split(redis.call('HGET', questions, id) or 'missing ')
    shown[id] = status == 'approved' or status == 'answered'
  end
  if not voted and not shown[id] then return 'missing' end
  if voted == (up == '1') then return 'ok' end
  if not on then return 'off' end
  votes_of[participant] = voted and without(mine, group(id)) or mine .. id .. ' '
  gains[id] = (gains[id] or 0) + (voted and -1 or 1)
  return 'ok'
end)

if write_fields(votes, votes_of) then
  own(votes, upvotes)
  for id, gain in pairs(gains) do redis.call('HINCRBY', upvotes, id, gain) end
  publish_questions(changes, gains)
end
return reply
