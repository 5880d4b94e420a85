-- Reads keys atomically, for a backup. It runs without the prelude, as it must repair nothing.
-- It reads KEYS in order until `budget` is spent or, given a `pattern`, every key that matches.
-- Returns whether it wrote the `marker`, and for each key that it read: its name, type, remaining
-- milliseconds and contents, and its score in a queue of due work if it has one of its own.
local args = cjson.decode(ARGV[1])
local readers = {
  string = function(key) return {redis.call('GET', key)} end,
  list = function(key) return redis.call('LRANGE', key, 0, -1) end,
  hash = function(key) return redis.call('HGETALL', key) end,
  zset = function(key) return redis.call('ZRANGE', key, 0, -1, 'WITHSCORES') end,
}
-- The budget is in bytes. Handling a key or one of its parts takes about as long as this many.
local KEY_COST, PART_COST = 2000, 200
local found, spent = {}, 0

local function read(key)
  local kind = redis.call('TYPE', key).ok
  local parts = readers[kind] and readers[kind](key) or {}
  local timer = args.timers[key]
  local score = timer and redis.pcall('ZSCORE', timer[1], timer[2])
  found[#found + 1] = {key, kind, redis.call('PTTL', key), parts, type(score) == 'string' and score}
  spent = spent + KEY_COST
  for _, part in ipairs(parts) do spent = spent + PART_COST + #part end
end

if args.pattern then
  local cursor = '0'
  repeat
    local page = redis.call('SCAN', cursor, 'MATCH', args.pattern, 'COUNT', 1000)
    for _, key in ipairs(page[2]) do read(key) end
    cursor = page[1]
  until cursor == '0'
end
for _, key in ipairs(KEYS) do
  read(key)
  if spent >= args.budget then break end
end

-- The marker is written only so that Redis reports it among the other changes. Start with a
-- removal: a full Redis then lets the script write. One that is read-only still refuses.
local marked = false
if args.marker and redis.pcall('DEL', args.marker) == 0 then
  marked = redis.pcall('SET', args.marker, '', 'EX', 1).ok ~= nil
  redis.call('DEL', args.marker)
end
return {marked, found}
