-- A health check. It needs what a commit needs (scripts, write access, memory and disk), but writes
-- nothing.
call('SET', args.key, '', 'XX')
