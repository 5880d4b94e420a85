-- Shared by every script. Named arguments come first, as JSON. Stored values follow, and are never
-- parsed here: a named argument gives such a value's place in ARGV.
local args = cjson.decode(ARGV[1])

-- A damaged key keeps its value and lifetime under another name, and the caller is told. That name
-- also falls due among the tables, in the same step, so that a worker tells those whom it concerns.
local damaged, call = {}, nil
local function set_aside(key)
  local prefix, name = string.match(key, '^([^:]*:[^:]*:)(.*)')
  redis.call('RENAME', key, prefix .. 'damaged:' .. name)
  damaged[#damaged + 1] = key
  call('ZADD', prefix .. 'due:tables', 0, 'damaged:' .. name)
  redis.pcall('PUBLISH', prefix .. 'wake', 'script tables 0')
end

-- Lua does not roll back, so a key of the wrong type must not stop a script halfway.
function call(command, key, ...)
  local reply = redis.pcall(command, key, ...)
  if type(reply) ~= 'table' or not reply.err then return reply end
  if string.find(tostring(reply.err), 'WRONGTYPE') then set_aside(key) end
  return redis.call(command, key, ...)
end

-- Make a member of a sorted set due at a time, or take it out when that is ''.
local function place(set, member, at)
  if at == '' then return call('ZREM', set.key, member) end
  call('ZADD', set.key, at, member)
  call('EXPIRE', set.key, set.lifetime)
end

local function earliest(set) return call('ZRANGE', set.key, 0, 0, 'WITHSCORES')[2] or '' end

-- Outbox values begin with a serial number: it orders them, and tells one revision from the next.
local function enqueue(outbox, field, item)
  local serial = call('HINCRBY', outbox, '#serial', 1)
  return call('HSET', outbox, field, string.format('%d', serial) .. ':' .. item)
end

-- A lease moves a member's score forward, so that it falls due again if its process dies.
local function lease_due(queue, limit)
  local members = call('ZRANGEBYSCORE', queue.key, '-inf', args.now, 'LIMIT', 0, limit)
  for _, member in ipairs(members) do
    call('ZADD', queue.key, args.lease_end, member)
    call('HSET', queue.leases, member, args.token)
    call('HDEL', queue.leases, member .. '+')
  end
  if members[1] then call('EXPIRE', queue.leases, queue.lifetime) end
  return members
end

local function holds(queue, lease)
  return call('HGET', queue.leases, lease.member) == lease.token
end

-- A time that a commit asked for during the lease overrides the holder's own.
local function end_lease(queue, member, next_at)
  place(queue, member, call('HGET', queue.leases, member .. '+') or next_at)
  call('HDEL', queue.leases, member, member .. '+')
end
