-- Counts a batch of ballots for one item. Keys, args, rows and reply are those of count_ballots.
local status, deadline = unpack(redis.call('HMGET', KEYS[4], 'status', 'deadline'))

local shut
if not status then
  shut = 'missing'
elseif status == 'draft' then
  shut = 'not_open'
elseif status ~= 'open' or now >= tonumber(deadline) or unless_live() then
  shut = 'closed'
end
return (count_ballots(shut))
