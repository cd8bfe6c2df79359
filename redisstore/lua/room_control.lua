-- Sets the moderators' switches. args: changes.
local refusal = unless_live()
if refusal then return refusal end

for name, value in pairs(args.changes) do
  redis.call('HSET', room, name, value == true and 1 or type(value) == 'number' and value or 0)
end
notify('room.updated')
return { 'ok' }
