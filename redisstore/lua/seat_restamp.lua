-- Has screens show a participant afresh, after a moderator renamed or removed them. args: participant.
local messages, hands, renamed = unpack(KEYS, 4, 6)

local refusal = unless_live()
if refusal then return refusal end

-- Only the page of chat that every screen holds: an older message would leave a hole behind it.
local latest, rev = redis.call('LRANGE', messages, -100, -1), nil
for i, message in ipairs(latest) do
  local head, was, author = string.match(message, '^(%S+ %d+ )(%d+) %d+ %a+ (%S*) ')
  if author == args.participant then
    rev = rev or notify('chat.changed')
    redis.call('LSET', messages, i - 1 - #latest, head .. rev .. string.sub(message, #head + #was + 1))
  end
end
if rev then redis.call('HSET', room, 'chatRev', rev) end

if redis.call('HEXISTS', room, 'qaRev') == 1 then
  rev = notify('qa.changed')
  own(renamed)
  redis.call('ZADD', renamed, rev, args.participant)
  redis.call('HSET', room, 'qaRev', rev)
end
if string.find(redis.call('HGET', room, 'leaders') or '', args.participant, 1, true) then
  redis.call('HSET', room, 'leadersRev', notify('points.changed'))
end
if redis.call('HEXISTS', hands, args.participant) == 1 then notify('hand.changed') end
return { 'ok' }
