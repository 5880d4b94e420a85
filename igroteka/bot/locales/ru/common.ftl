time-within = в течение { $seconds } с
