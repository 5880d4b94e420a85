-- End a lease. For a chat, also acknowledge what was delivered and keep the sender's notes.
local due, leases, member, token, next_at, lifetime, slot, delivery = unpack(plan)

if slot[1] then
  local slots, free_at, slots_lifetime = unpack(slot)
  place(slots, member .. token, free_at, slots_lifetime)
end
if redis.call('HGET', leases, member) ~= token then return 0 end

if delivery[1] then
  local outbox, seconds, idle_seconds, done, added = unpack(delivery)
  for _, item in ipairs(done) do
    local field, serial = unpack(item)
    local value = redis.call('HGET', outbox, field)
    if value and string.sub(value, 1, #serial) == serial then redis.call('HDEL', outbox, field) end
  end
  for index, field in ipairs(added) do enqueue(outbox, field, ARGV[index + 2]) end
  redis.call('HSET', outbox, '#notes', ARGV[2])
  redis.call('HSETNX', outbox, '#serial', 0)
  redis.call('EXPIRE', outbox, redis.call('HLEN', outbox) > 2 and seconds or idle_seconds)
end

place(due, member, redis.call('HGET', leases, member .. '+') or next_at, lifetime)
redis.call('HDEL', leases, member, member .. '+')
return 1
