-- Erases a message's text and author, and stamps what is left so that screens drop it. args: id.
local messages = KEYS[4]

local refusal = unless_live()
if refusal then return refusal end

local start = args.id .. ' '
for i, message in ipairs(redis.call('LRANGE', messages, 0, -1)) do
  if string.sub(message, 1, #start) == start then
    local seq, rev = split(string.sub(message, #start + 1)), notify('chat.changed')
    redis.call('LSET', messages, i - 1, start .. seq .. ' ' .. rev .. ' 0 deleted  ')
    redis.call('HSET', room, 'chatRev', rev)
    return { 'ok' }
  end
end
return { 'missing' }
