-- Deletes an ending room, once SQL has all of it. args: run. Further keys: all that it has.
local status, run = unpack(redis.call('HMGET', room, 'status', 'run'))
if status ~= 'ending' or run ~= args.run then return { 'ok' } end

for _, entry in ipairs(redis.call('ZRANGE', due, 0, -1)) do
  if string.sub(entry, -8) == ':unsaved' then return { 'unsaved' } end
end

notify(run == '' and 'room.unloaded' or 'room.ended')
for _, key in ipairs(KEYS) do redis.call('DEL', key) end
return { 'ok' }
