-- Ends a chat's lease: frees its message slot and, unless the lease was lost, applies the sender's
-- changes to the outbox.
local lease, changes = args.lease, args.changes
-- Start with a removal: a full Redis then lets the script write. Otherwise the sent item would stay
-- in the outbox and be sent again and again.
call('ZREM', args.slots.key, lease.member .. lease.token)
set_score(args.slots, lease.member .. lease.token, args.slot_end)
if not holds(args.queue, lease) then return end

if changes then
  local outbox = changes.key
  for field, serial in pairs(changes.done) do
    local value = call('HGET', outbox, field)
    if value and string.sub(value, 1, #serial) == serial then call('HDEL', outbox, field) end
  end
  for index, item in ipairs(changes.added) do enqueue(outbox, lease.token .. index, ARGV[item]) end
  call('HSET', outbox, '#notes', ARGV[changes.state])
  call('HSETNX', outbox, '#serial', 0)
  local idle = call('HLEN', outbox) <= 2
  call('EXPIRE', outbox, idle and changes.idle_lifetime or changes.lifetime)
  if changes.spare.place ~= '' then set_score(changes.spare, lease.member, changes.spare.place) end
end
end_lease(args.queue, lease.member, args.next_at)
