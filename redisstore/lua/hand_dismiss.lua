-- Lowers someone's hand for a moderator. args: participant (empty for everyone).
local hands = KEYS[4]

local refusal = unless_live()
if refusal then return refusal end

local participants = args.participant == '' and redis.call('HKEYS', hands) or { args.participant }
local lowered, rev = {}, nil
for i, hand in ipairs(read_fields(hands, participants)) do
  if hand and select(2, split(hand)) ~= '0' then
    rev = rev or notify('hand.changed')
    lowered[participants[i]] = rev .. ' 0'
  end
end
write_fields(hands, lowered)
return { 'ok' }
