time-within = within { $seconds } s
