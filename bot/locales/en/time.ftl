### Lengths of time

time-within = within { $seconds } s

length-days =
    { $count } { $count ->
        [one] day
       *[other] days
    }
length-hours = { $count } h
length-minutes = { $count } min

time-within-long = within { $length }
