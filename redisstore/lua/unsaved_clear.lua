-- Takes something off the unsaved list, unless it has changed again. args: entry, loaded, rev.
local loaded, rev = unpack(redis.call('HMGET', room, 'loaded', args.entry))
if loaded == args.loaded and rev == args.rev then
  redis.call('HDEL', room, args.entry)
  redis.call('ZREM', due, args.entry)
end
return { 'ok' }
