-- Has an open item's tally sent again. args: kind, id.
if redis.call('HGET', KEYS[4], 'status') == 'open' then notify(args.kind .. '.tally', args.id) end
return { 'ok' }
