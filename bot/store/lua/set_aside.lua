-- Sets a corrupt document aside, unless it has been replaced meanwhile.
if call('GET', args.key) == ARGV[2] then set_aside(args.key) end
