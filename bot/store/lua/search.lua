-- One page of a SCAN: returns the keys of the given kinds whose name or contents hold a text.
local readers = {
  string = function(key) return {call('GET', key)} end,
  list = function(key) return call('LRANGE', key, 0, -1) end,
  hash = function(key) return call('HGETALL', key) end,
  set = function(key) return call('SMEMBERS', key) end,
  zset = function(key) return call('ZRANGE', key, 0, -1) end,
}

local function mentions(key)
  if string.find(key, args.text, #args.prefix, true) then return true end
  local read = readers[call('TYPE', key).ok]
  for _, part in ipairs(read and read(key) or {}) do
    if string.find(part, args.text, 1, true) then return true end
  end
  return false
end

local found, page = {}, call('SCAN', args.cursor, 'MATCH', args.prefix .. '*', 'COUNT', args.count)
for _, key in ipairs(page[2]) do
  local kind = string.match(key, '[^:]*', #args.prefix + 1)
  if args.kinds[kind] and mentions(key) then found[#found + 1] = key end
end
return {page[1], found}
