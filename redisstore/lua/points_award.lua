-- Rewards some of those who answered a closed item, once. args: marker, reward. Rows: participants.
local item, awarded = unpack(KEYS, 4, 5)

if redis.call('HGET', item, 'status') ~= 'closed' then return { 'missing' } end

own(awarded)
if redis.call('SADD', awarded, args.marker) == 1 then award({ unpack(ARGV, 2) }) end
return { 'ok' }
