-- Records that a process is serving, and the longest gap before the next heartbeat. A longer gap is
-- an outage: no process was serving, or Redis was unreachable. Returns whether there was an outage,
-- whether a deadline is near, and the latest time that any process has reached.
local now, last = tonumber(args.now), call('HMGET', args.key, 'beat', 'gap', 'outage', 'indexed')
local beat, promised = tonumber(last[1] or '') or 0, tonumber(last[2] or '')
local silence = now - beat
local outage = silence > (promised or args.gap)
local urgent = (tonumber(earliest(args.queue)) or math.huge) < now + args.horizon
local gap = urgent and args.gap or args.idle_gap

-- After an upgrade or a restore, open tables may lack what this release derives from them.
if last[4] ~= args.indexed then
  if earliest(args.queue) ~= '' then set_score(args.queue, args.reindex, args.now) end
  call('HSET', args.key, 'indexed', args.indexed)
  call('EXPIRE', args.key, args.lifetime)
end

if outage then call('HSET', args.key, 'outage', args.now) end
if silence >= args.every or gap ~= promised then
  -- 'beat' is the latest time that any process has reached, so it never decreases.
  call('HSET', args.key, 'beat', silence > 0 and args.now or last[1], 'gap', gap)
  call('EXPIRE', args.key, args.lifetime)
end
local outage_is_later = (tonumber(last[3] or '') or 0) > beat
return {outage, urgent, outage_is_later and last[3] or beat > 0 and last[1] or '0'}
