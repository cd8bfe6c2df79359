-- A stored ballot is "<seq> TAB <time> TAB <choice>".
local function parse_ballot(stored)
  local seq_end = string.find(stored, '\t', 1, true)
  local time_end = string.find(stored, '\t', seq_end + 1, true)
  return tonumber(string.sub(stored, 1, seq_end - 1)), string.sub(stored, time_end + 1)
end

-- Moves the working keys into the item's hash. Unless the item is named only
-- who answered is kept, and sorted, as a small hash remembers its order.
local function fold_ballots(item, voters, counts, entries, named)
  local stored, participants, ballot_of = redis.call('HGETALL', voters), {}, {}
  for i = 1, #stored, 2 do
    participants[(i + 1) / 2], ballot_of[stored[i]] = stored[i], stored[i + 1]
  end
  if #participants <= 1000 then table.sort(participants) end

  local fields = { 'counts', table.concat(redis.call('HGETALL', counts), '\n') }
  local n = #fields
  for _, participant in ipairs(participants) do
    local ballot = ballot_of[participant]
    fields[n + 1], fields[n + 2], n = 'by:' .. participant, named and ballot or parse_ballot(ballot) .. '\t\t', n + 2
  end
  for i, entry in ipairs(redis.call('LRANGE', entries, 0, -1)) do
    fields[n + 1], fields[n + 2], n = 'entry:' .. (i - 1), entry, n + 2
  end
  call_with('HSET', item, fields)
  redis.call('DEL', voters, counts, entries)
end

