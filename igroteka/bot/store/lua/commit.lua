-- One atomic change. Lua does not roll back, so every check comes before the first write.
local mark, guards, writes, appends, posts, timers, queues = unpack(plan)
local now, lifetime, tables_due, tables_leases, chats_due, chats_leases = unpack(queues)

if mark[1] and redis.call('EXISTS', mark[1]) == 1 then return 'repeated' end
for _, guard in ipairs(guards) do
  local key, last, revision = unpack(guard)
  local found = redis.call('GETRANGE', key, 0, last)
  if found ~= ARGV[tonumber(revision)] then return 'conflict' end
end
-- A key of the wrong type would stop the script halfway, so it is made to fail here.
for _, append in ipairs(appends) do redis.call('LLEN', append[1]) end
for _, post in ipairs(posts) do redis.call('HLEN', post[1]) end

-- Work that is leased keeps its lease; the wish is left for whoever releases it.
local function schedule(due, leases, member, at)
  if redis.call('HEXISTS', leases, member) == 1 then
    redis.call('HSET', leases, member .. '+', at)
  else
    place(due, member, at, lifetime)
  end
end

for _, write in ipairs(writes) do
  local key, value, seconds = write[1], ARGV[tonumber(write[2])], write[3]
  if value == '' then
    redis.call('DEL', key)
  elseif seconds == '0' then
    redis.call('SET', key, value)
  else
    redis.call('SET', key, value, 'EX', seconds)
  end
end
for _, append in ipairs(appends) do
  redis.call('RPUSH', append[1], ARGV[tonumber(append[2])])
  redis.call('EXPIRE', append[1], append[3])
end
local result = 'done'
for _, post in ipairs(posts) do
  local outbox, chat, field, item, room, seconds = unpack(post)
  if room == '' or redis.call('HLEN', outbox) < tonumber(room) then
    local added = enqueue(outbox, field, ARGV[tonumber(item)])
    redis.call('EXPIRE', outbox, seconds)
    -- An item that only replaces a waiting one needs no new look from the sender.
    if added == 1 or redis.call('HEXISTS', chats_leases, chat) == 1 then
      -- A chat that is waiting its turn already keeps its place.
      local at = redis.call('ZSCORE', chats_due, chat)
      schedule(chats_due, chats_leases, chat, at and tonumber(at) < tonumber(now) and at or now)
      result = 'posted'
    end
  end
end
for _, timer in ipairs(timers) do schedule(tables_due, tables_leases, timer[1], timer[2]) end
if mark[1] then redis.call('SET', mark[1], '', 'EX', mark[2]) end
return result
