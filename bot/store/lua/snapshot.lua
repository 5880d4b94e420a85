-- Returns every key of one bot atomically, with its type, remaining milliseconds and contents.
local readers = {
  string = function(key) return {call('GET', key)} end,
  list = function(key) return call('LRANGE', key, 0, -1) end,
  hash = function(key) return call('HGETALL', key) end,
  zset = function(key) return call('ZRANGE', key, 0, -1, 'WITHSCORES') end,
}
local found, cursor = {}, '0'
repeat
  local page = call('SCAN', cursor, 'MATCH', args.pattern, 'COUNT', 1000)
  for _, key in ipairs(page[2]) do
    local kind = call('TYPE', key).ok
    if readers[kind] then found[#found + 1] = {key, kind, call('PTTL', key), readers[kind](key)} end
  end
  cursor = page[1]
until cursor == '0'
return found
