-- The room's "leaders" field is "<participant> <score> ..." for the best few. Scores only
-- rise, so it can be kept up without ever sorting the hall. Of equals the earlier stays ahead.
local function promote(gainers, score_of, rev)
  local kept, leaders, moved = 10, {}, false
  for who, score in string.gmatch(redis.call('HGET', room, 'leaders') or '', '(%S+) (%d+)') do
    leaders[#leaders + 1] = { who, tonumber(score) }
  end
  for _, who in ipairs(gainers) do
    local score = score_of[who]
    if #leaders < kept or score > leaders[kept][2] then
      local place = #leaders + 1
      for i, leader in ipairs(leaders) do
        if leader[1] == who then place = i end
      end
      while place > 1 and leaders[place - 1][2] < score do leaders[place], place = leaders[place - 1], place - 1 end
      leaders[place], moved = { who, score }, true
      if #leaders > kept then table.remove(leaders) end
    end
  end
  if not moved then return end
  for i, leader in ipairs(leaders) do leaders[i] = leader[1] .. ' ' .. leader[2] end
  redis.call('HSET', room, 'leaders', table.concat(leaders, ' '), 'leadersRev', rev)
end

-- Gives points to participants, once for each time that they are listed, up to the source's cap.
-- args.reward: source, points, cap, unsaved. The last three keys: scores, what was earned by source, revisions.
local function award(participants)
  if #participants == 0 or not is_on('points') then return end
  local scores, earned, stamps = unpack(KEYS, #KEYS - 2, #KEYS)
  local rule, fields = args.reward, {}
  for i, participant in ipairs(participants) do fields[i] = rule.source .. ':' .. participant end
  local had, totals = read_fields(earned, fields), read_fields(scores, participants)
  local earned_of, score_of, gainers = {}, {}, {}
  for i, participant in ipairs(participants) do
    local so_far = earned_of[fields[i]] or tonumber(had[i] or 0)
    if so_far < rule.cap then
      if not score_of[participant] then gainers[#gainers + 1] = participant end
      earned_of[fields[i]] = so_far + rule.points
      score_of[participant] = (score_of[participant] or tonumber(totals[i] or 0)) + rule.points
    end
  end
  if #gainers == 0 then return end

  local rev, stamp_of = notify('points.changed'), {}
  for _, participant in ipairs(gainers) do stamp_of[participant] = rev end
  own(scores, earned, stamps)
  write_fields(earned, earned_of)
  write_fields(scores, score_of)
  write_fields(stamps, stamp_of)
  promote(gainers, score_of, rev)
  mark_unsaved(rule.unsaved, 10000)
end

