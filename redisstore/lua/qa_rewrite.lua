-- Replaces questions, all or none, if each is still as it was read. args: reward, unsaved.
-- Rows: id, as read, as it is to be, merged into, asker, change in their blocks, earns.
local questions, changes, upvotes, votes, merges, blocked = unpack(KEYS, 4, 9)

local refusal = unless_live()
if refusal then return refusal end

local as_read, as_wanted = true, true
for row = 2, #ARGV, 7 do
  local stored = redis.call('HGET', questions, ARGV[row])
  as_read, as_wanted = as_read and stored == ARGV[row + 1], as_wanted and stored == ARGV[row + 2]
end
if as_wanted then return { 'ok' } end
if not as_read then return { 'stale' } end

local changed, regrouped, earners = {}, {}, {}
for row = 2, #ARGV, 7 do
  local id, _, wanted, into, asker, blocks, earns = unpack(ARGV, row, row + 6)
  changed[id] = true
  redis.call('HSET', questions, id, wanted)
  local was_in = redis.call('HGET', merges, id) or ''
  if was_in ~= into then
    if into == '' then redis.call('HDEL', merges, id) else redis.call('HSET', merges, id, into) end
    regrouped[id] = true
    if was_in ~= '' then regrouped[was_in] = true end
  end
  if blocks ~= '0' then redis.call('HINCRBY', blocked, asker, blocks) end
  if earns == '1' then earners[#earners + 1] = asker end
end

-- One pass over the votes, however many questions were merged or parted.
if next(regrouped) then
  local root, group = read_merges(merges)
  local voters, root_of, last_voter = {}, {}, {}
  for id in pairs(regrouped) do voters[root(id)] = 0 end
  for id in pairs(voters) do
    for _, member in ipairs(group(id)) do root_of[member] = id end
  end
  for voter, list in ipairs(redis.call('HVALS', votes)) do
    local from = 2
    while from < #list do
      local space = string.find(list, ' ', from, true)
      local id = root_of[string.sub(list, from, space - 1)]
      if id and last_voter[id] ~= voter then last_voter[id], voters[id] = voter, voters[id] + 1 end
      from = space + 1
    end
  end
  write_fields(upvotes, voters)
  for id in pairs(voters) do changed[id] = true end
end

own(upvotes, merges, blocked)
publish_questions(changes, changed)
award(earners)
return { 'ok' }
