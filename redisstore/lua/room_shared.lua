-- What the scripts of a room's life cycle share.

-- When the room is put away if nobody touches it.
local function idle_deadline()
  local status, touched, idle_for, waiting_for = unpack(redis.call('HMGET', room, 'status', 'touched', 'idleFor', 'waitingFor'))
  return touched + (status == 'live' and idle_for or waiting_for)
end

-- Stores what SQL decided, unless Redis has the same or a later version.
local function configure(grants, config)
  if tonumber(redis.call('HGET', room, 'version') or -1) >= config.version then return false end
  redis.call('HSET', room, 'version', config.version, 'settings', config.settings,
    'capacity', config.capacity, 'idleFor', config.idleFor)
  redis.call('DEL', grants)
  for grant, role in pairs(config.grants) do redis.call('HSET', grants, grant, role) end
  return true
end

