-- Commits a transaction atomically. Lua does not roll back, so all checks precede the first write.
-- Returns 'repeated', 'conflict', 'done', or 'posted' if the sender has new work.
local constants = args.constants
local mark, chats, now = args.mark, constants.chats, args.now

if mark and call('EXISTS', mark.key) == 1 then return 'repeated' end
for key, seen in pairs(args.guards) do
  if call('GETRANGE', key, 0, constants.revision_end) ~= ARGV[seen] then return 'conflict' end
end

local function leased(queue, member) return call('HEXISTS', queue.leases, member) == 1 end

-- Makes a member due at a time. A leased member keeps its lease: the time is saved under MEMBER+
-- and applied on release.
local function schedule(queue, member, at)
  if leased(queue, member) then return call('HSET', queue.leases, member .. '+', at) end
  -- Other processes sleep until the earliest work that they know of, so publish any that is sooner.
  -- pcall, because the server may forbid pub/sub.
  if at ~= '' and tonumber(at) < (tonumber(earliest(queue)) or math.huge) then
    local publisher = constants.publisher
    redis.pcall('PUBLISH', publisher.channel, publisher.origin .. ' ' .. queue.name .. ' ' .. at)
  end
  set_score(queue, member, at)
end

-- Whether the outbox has room for a droppable item. Items with and without the separate_prefix are
-- counted separately.
local function has_room(post)
  if post.limit == 0 or call('HLEN', post.key) < post.limit then return true end
  local function separate(field) return string.sub(field, 1, 1) == constants.separate_prefix end
  local alike = 0
  for _, field in ipairs(call('HKEYS', post.key)) do
    if separate(field) == separate(post.field) then alike = alike + 1 end
  end
  return alike < post.limit
end

for _, write in ipairs(args.writes) do
  if ARGV[write.value] == '' then
    call('DEL', write.key)
  elseif write.lifetime == 0 then
    call('SET', write.key, ARGV[write.value])
  else
    call('SET', write.key, ARGV[write.value], 'EX', write.lifetime)
  end
end
for _, append in ipairs(args.appends) do
  call('RPUSH', append.key, ARGV[append.value])
  call('EXPIRE', append.key, append.lifetime)
end
local result = 'done'
for _, post in ipairs(args.posts) do
  if has_room(post) then
    local added = enqueue(post.key, post.field, ARGV[post.value])
    call('EXPIRE', post.key, post.lifetime)
    -- An item that only replaces a waiting one needs no rescheduling, unless the chat is leased.
    if added == 1 or leased(chats, post.chat) then
      -- A chat that is already due keeps its place in the queue.
      local at = call('ZSCORE', chats.key, post.chat)
      schedule(chats, post.chat, at and tonumber(at) < tonumber(now) and at or now)
      result = 'posted'
    end
  end
end
for timer, at in pairs(args.timers) do schedule(constants.tables, timer, at) end
if mark then call('SET', mark.key, '', 'EX', mark.lifetime) end
for name, channel in pairs(args.changed) do redis.pcall('PUBLISH', channel, name) end
return result
