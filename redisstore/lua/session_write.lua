-- Writes an account's session and renews its TTL. args: fields, create, ttl.
local session = KEYS[1]

if args.create or redis.call('EXISTS', session) == 1 then
  for field, value in pairs(args.fields) do
    redis.call('HSET', session, field, value == true and 1 or value)
  end
  redis.call('PEXPIREAT', session, now + args.ttl)
end
return { 'ok' }
