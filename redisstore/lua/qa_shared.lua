-- A stored question is "<status> <askedAt> <JSON that only Go reads>". A participant's votes are " <id> <id> ".

-- Tells the nodes, and stamps the questions so that each node reads only what is new to it. args: unsaved.
local function publish_questions(changes, ids)
  local rev, stamps = notify('qa.changed'), {}
  for id in pairs(ids) do stamps[#stamps + 1], stamps[#stamps + 2] = rev, id end
  call_with('ZADD', changes, stamps)
  redis.call('HSET', room, 'qaRev', rev)
  mark_unsaved(args.unsaved, 10000)
end

-- A merge moves no votes: they stay with the question that they were given to, so it can be undone exactly.
-- Gives root(id), the question that stands for id, and group(root), all that it stands for.
local function read_merges(merges)
  local stored, parent, groups = redis.call('HGETALL', merges), {}, {}
  for i = 1, #stored, 2 do parent[stored[i]] = stored[i + 1] end
  local function root(id)
    for _ = 1, #stored do
      if not parent[id] then break end
      id = parent[id]
    end
    return id
  end
  local function group(id)
    groups[id] = groups[id] or { id }
    return groups[id]
  end
  for child in pairs(parent) do table.insert(group(root(child)), child) end
  return root, group
end

