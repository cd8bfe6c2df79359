-- Records who came and went through one holder, and renews or drops its lease.
-- args: lease, leaseFor, hostMark, last (drop the lease), more (another batch follows),
-- reap (only if the lease has run out), and those of write_session.
-- Rows: member, 1 if present. Further keys: their sessions. Returns 'fresh' if there was no lease.
local held, online, hosts, seats = unpack(KEYS, 4, 7)

if unless_live() then return { 'not_live' } end
if args.reap and not is_due(args.lease) then return { 'not_due' } end

-- A holder that reports after its lease ran out may have been reaped in part.
local fresh = is_due(args.lease) or not redis.call('ZSCORE', due, args.lease)
local changed = false
for i = 0, #KEYS - 8 do
  local member, present, session = ARGV[2 + 2 * i], ARGV[3 + 2 * i] == '1', KEYS[8 + i]
  local is_host = string.sub(member, 1, 1) == args.hostMark
  local holders, id = is_host and hosts or online, is_host and string.sub(member, 2) or member
  local name = present and not is_host and redis.call('HGET', seats, id)
  if present and (is_host or name) then
    if name then write_session(session, id, name, 'online') end
    if redis.call('SADD', held, member) == 1 and redis.call('HINCRBY', holders, id, 1) == 1 then changed = true end
  elseif redis.call('SREM', held, member) == 1 and redis.call('HINCRBY', holders, id, -1) <= 0 then
    redis.call('HDEL', holders, id)
    if redis.call('EXISTS', session) == 1 then redis.call('HSET', session, 'status', 'offline') end
    changed = true
  end
end

if args.last and not args.more and redis.call('EXISTS', held) == 0 then
  redis.call('ZREM', due, args.lease)
  redis.call('SREM', owned, held)
elseif not args.reap then
  redis.call('ZADD', due, now + args.leaseFor, args.lease)
  if fresh then own(held) end
end
if changed then notify('room.presence') end
return { 'ok', fresh and 'fresh' or 'renewed' }
