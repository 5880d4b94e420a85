-- Shared by every script. The first argument is a JSON array of strings and arrays of strings;
-- stored values follow it as arguments of their own, and are never parsed here.
local plan = cjson.decode(ARGV[1])

-- Make a member of a queue due at a time, or take it out when that is ''.
local function place(due, member, at, lifetime)
  if at == '' then
    redis.call('ZREM', due, member)
  else
    redis.call('ZADD', due, at, member)
    redis.call('EXPIRE', due, lifetime)
  end
end

-- Outbox values begin with a serial number: it orders them, and tells one revision from the next.
local function enqueue(outbox, field, item)
  local serial = redis.call('HINCRBY', outbox, '#serial', 1)
  return redis.call('HSET', outbox, field, string.format('%d', serial) .. ':' .. item)
end
