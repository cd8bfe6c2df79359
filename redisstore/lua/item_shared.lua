-- Appends drafts to the agenda. Rows: kind, id, spec. Their hashes start at KEYS[first_key].
local function add_drafts(agenda, first_key)
  for i = 0, #KEYS - first_key do
    local kind, id, spec = unpack(ARGV, 2 + 3 * i, 4 + 3 * i)
    redis.call('HSET', KEYS[first_key + i], 'spec', spec, 'status', 'draft')
    redis.call('RPUSH', agenda, kind .. ':' .. id)
    own(KEYS[first_key + i])
  end
end

