-- Prepended to every script. ARGV[1] holds the named arguments as JSON. Stored values follow and
-- are never parsed here: a named argument gives such a value's index in ARGV.
local args = cjson.decode(ARGV[1])

-- Renames a corrupt key to damaged:KIND:NAME, keeping its value and lifetime, and reports it to the
-- caller. The new name is also added to the tables' queue, so that a worker tells the people
-- affected.
local damaged, call = {}, nil
local function set_aside(key)
  local prefix, name = string.match(key, '^([^:]*:[^:]*:)(.*)')
  redis.call('RENAME', key, prefix .. 'damaged:' .. name)
  damaged[#damaged + 1] = key
  call('ZADD', prefix .. 'due:tables', 0, 'damaged:' .. name)
  redis.pcall('PUBLISH', prefix .. 'wake', 'script tables 0')
end

-- Like redis.call, but sets a key of the wrong type aside and retries. Lua does not roll back, so
-- such a key must not stop a script halfway.
function call(command, key, ...)
  local reply = redis.pcall(command, key, ...)
  if type(reply) ~= 'table' or not reply.err then return reply end
  if string.find(tostring(reply.err), 'WRONGTYPE') then set_aside(key) end
  return redis.call(command, key, ...)
end

-- Sets a member's score in a sorted set, or removes the member if `at` is ''.
local function set_score(set, member, at)
  if at == '' then return call('ZREM', set.key, member) end
  call('ZADD', set.key, at, member)
  call('EXPIRE', set.key, set.lifetime)
end

local function earliest(set) return call('ZRANGE', set.key, 0, 0, 'WITHSCORES')[2] or '' end

-- Adds an outbox item. Its value starts with a serial number, which orders the items and tells an
-- item from its replacement.
local function enqueue(outbox, field, item)
  local serial = call('HINCRBY', outbox, '#serial', 1)
  return call('HSET', outbox, field, string.format('%d', serial) .. ':' .. item)
end

-- Leases due members by moving their scores forward, so they fall due again if the process dies.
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

-- Ends a lease. A time that a commit scheduled during the lease overrides `next_at`.
local function end_lease(queue, member, next_at)
  set_score(queue, member, call('HGET', queue.leases, member .. '+') or next_at)
  call('HDEL', queue.leases, member, member .. '+')
end
