-- Leases due chats, each with one of the bot's message slots. Chats beyond the free slots wait in
-- order. Slots that are left over go to the chats that wait for a spare one.
-- Returns the chats with their outboxes, the next due time, the number of free slots and, if that is
-- 0, when one frees up; then `Load.rival_due`, and how many chats still wait for a spare slot.
local queue, slots, spare = args.queue, args.slots, args.spare
call('ZREMRANGEBYSCORE', slots.key, '-inf', args.now)
local free = args.slot_count - call('ZCARD', slots.key)
local limit = math.max(0, math.min(args.limit, free))

local rivals = call('ZCARD', spare.key)
local left_over = rivals > 0 and limit - call('ZCOUNT', queue.key, '-inf', args.now) or 0
if left_over > 0 then
  for _, chat in ipairs(call('ZRANGE', spare.key, 0, left_over - 1)) do
    set_score(queue, chat, args.now)
  end
end

local leased = {}
for index, chat in ipairs(lease_due(queue, limit)) do
  if rivals > 0 then rivals = rivals - call('ZREM', spare.key, chat) end
  set_score(slots, chat .. args.token, args.slot_end)
  local address = call('GET', args.addresses .. chat)
  leased[index] = {chat, call('HGETALL', args.outboxes .. chat), address or ''}
end
free = free - #leased

local next_at, rival_due = earliest(queue), ''
if next_at ~= '' and tonumber(next_at) <= tonumber(args.now) then
  rival_due = '-inf'
elseif rivals > 0 then
  next_at, rival_due = args.now, earliest(spare)
end
return {leased, next_at, free, free > 0 and '' or earliest(slots), rival_due, rivals}
