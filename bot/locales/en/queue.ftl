### The queue for the next game: /next

lobby-held = 🔔 Seats held for the queue: { $names }. Press Join: the hold ends { $due }.
join-queued = No seats are free: the table has { $cap }. You are number { $place } in the queue, and I will call when there is a seat for you.
join-held = The free seats are held for those who waited in the queue. You are number { $place } in it, and I will call when there is a seat for you.
hold-gone = I no longer hold that seat. Press Join in the group.

next-noted = 🔔 { $name }, you are number { $place } in the queue. When your turn comes, I will call you and hold a seat.
next-private = 🔔 { $name }, you are number { $place } in the queue. Open my chat and press Start, or I cannot call you.
next-game = The game: { $game }.
next-live-only = The queue is for games played in one sitting. A slow game holds no seats.
next-none = A slow game holds no seats, so there is no queue for it. To queue for a game played in one sitting, name it: { $commands }.
next-place = You are number { $place } in the queue. I will call you and hold a seat.
next-open-now = A lobby is open right now: /join.
next-linked = 🔔 You are in the queue, and now I can write to you. I will call when there is a seat for you.
next-full = The queue is full. Keep an eye on the chat.
next-left = You have left the queue.
next-absent = You are not in the queue.
call-held = 🔔 Your turn! A table is gathering in “{ $group }”: <b>{ $game }</b>. I am holding a seat for you for one minute.
call-again = 🔁 Another game? A table is gathering again in “{ $group }”: <b>{ $game }</b>.
button-queue-in = 🔔 Me too
button-queue-out = Leave the queue
button-pass = Not this time
