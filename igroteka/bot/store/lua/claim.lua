-- Lease due work by moving its score forward, and renew the leases still being worked on.
local due, leases, now, lease_end, token, limit, lifetime, held, pulse, slots = unpack(plan)
limit = tonumber(limit)

for _, lease in ipairs(held) do
  if redis.call('HGET', leases, lease[1]) == lease[2] then
    redis.call('ZADD', due, 'XX', lease_end, lease[1])
  end
end

-- A gap in the pulse means that no process was serving, or that Redis was away.
local resumed = 0
if pulse[1] then
  local key, every, gap = unpack(pulse)
  local silence = tonumber(now) - tonumber(redis.call('HGET', key, 'beat') or '0')
  if silence > tonumber(gap) then
    redis.call('HSET', key, 'outage', now)
    resumed = 1
  end
  if silence >= tonumber(every) then
    redis.call('HSET', key, 'beat', now)
    redis.call('EXPIRE', key, lifetime)
  end
end

-- A chat is leased together with one of the bot's message slots, so the rest wait in order.
local slots_key, slot_count, slot_end, slots_lifetime, outboxes, addresses = unpack(slots)
local used = 0
if slots_key then
  redis.call('ZREMRANGEBYSCORE', slots_key, '-inf', now)
  used = redis.call('ZCARD', slots_key)
  limit = math.min(limit, tonumber(slot_count) - used)
end

local claimed = {}
if limit > 0 then
  for _, member in ipairs(redis.call('ZRANGEBYSCORE', due, '-inf', now, 'LIMIT', 0, limit)) do
    redis.call('ZADD', due, lease_end, member)
    redis.call('HSET', leases, member, token)
    redis.call('HDEL', leases, member .. '+')
    local outbox, address = {}, ''
    if slots_key then
      redis.call('ZADD', slots_key, slot_end, member .. token)
      outbox = redis.pcall('HGETALL', outboxes .. member)
      if outbox.err then outbox = {} end
      address = redis.pcall('GET', addresses .. member)
      if type(address) ~= 'string' then address = '' end
    end
    claimed[#claimed + 1] = {member, outbox, address}
  end
end
if #claimed > 0 then
  redis.call('EXPIRE', leases, lifetime)
  if slots_key then redis.call('EXPIRE', slots_key, slots_lifetime) end
end

local function first(key) return redis.call('ZRANGE', key, 0, 0, 'WITHSCORES')[2] or '' end
local free_at = ''
if slots_key and used + #claimed >= tonumber(slot_count) then free_at = first(slots_key) end
return {claimed, first(due), free_at, used, resumed}
