-- Leases the tables that are due. Returns them, and the next due time.
return {lease_due(args.queue, args.limit), earliest(args.queue)}
