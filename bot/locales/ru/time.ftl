### Lengths of time

time-within = в течение { $seconds } с

length-days =
    { $count } { $count ->
        [one] день
        [few] дня
       *[other] дней
    }
length-hours = { $count } ч
length-minutes = { $count } мин

time-within-long = в течение { $length }
