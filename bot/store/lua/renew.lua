-- Extends the leases whose work is still in progress.
for _, lease in ipairs(args.held) do
  if holds(args.queue, lease) then set_score(args.queue, lease.member, args.lease_end) end
end
