-- Notes an address that knows the room's code. args: address.
local addresses = KEYS[4]

if not unless_loaded() then redis.call('SADD', addresses, args.address) end
return { 'ok' }
