-- Leases due chats, each with one of the bot's message slots. Chats beyond the free slots wait in
-- order. Returns the chats with their outboxes, the next due time, the number of free slots and, if
-- that is 0, when one frees up.
local slots = args.slots
call('ZREMRANGEBYSCORE', slots.key, '-inf', args.now)
local free = args.slot_count - call('ZCARD', slots.key)

local leased = {}
for index, chat in ipairs(lease_due(args.queue, math.max(0, math.min(args.limit, free)))) do
  set_score(slots, chat .. args.token, args.slot_end)
  local address = call('GET', args.addresses .. chat)
  leased[index] = {chat, call('HGETALL', args.outboxes .. chat), address or ''}
end
free = free - #leased
return {leased, earliest(args.queue), free, free > 0 and '' or earliest(slots)}
