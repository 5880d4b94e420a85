-- Ends a table's lease, unless it was lost.
if holds(args.queue, args.lease) then end_lease(args.queue, args.lease.member, args.next_at) end
