### Calls to a group's lobbies: /notify

button-notify = 🔔 Call me for every game
button-notify-too = 🔔 Call me too
button-notify-off = Do not call me
button-notify-stop = 🔕 Stop calling me
button-notify-end = 🔕 Stop: { $group }

notify-call = 🔔 A lobby has opened in “{ $group }”: <b>{ $game }</b>. Will you play?

notify-noted = 🔔 { $name }, I will call you in private whenever a lobby opens here.
notify-private = 🔔 { $name }, open my chat and press Start. Then I will call you whenever a lobby opens here.
notify-anonymous = I cannot see who writes in the group's name. Shall I call you whenever a lobby opens here? Answer with a button.
notify-game = For one game only: { $game }.
notify-toast = I will call you in private whenever a lobby opens here.
notify-ended = I will not call you to this group again. If you change your mind, send /notify there.
notify-absent = I was not calling you to this group anyway.
notify-usage = Send /notify in a group, and I will call you for every game. For one game only: { $commands }. To stop: /notify off.
notify-group-full = My list of people to call to this group is full: it holds { $most }. You can still queue for the next game with /next.
notify-enough = You can have { $most } subscriptions at most. To end one, send /notify in your private chat with me.
notify-outside = You seem to have left this group, and only its members can play.

notify-list = 🔔 <b>I call you when a lobby opens in</b>
notify-line = • { $group }
notify-line-game = • { $group }, for { $game } only
notify-limits = I call you to a group at most once in { $minutes } minutes, and at most { $most } times a day in all. While you are playing, I leave you alone.
notify-none = I am not calling you anywhere. Send /notify in a group, and I will write whenever a lobby opens there.

lost-subscribers = ⚠️ My list of people to call to this group's games was damaged, and is now empty. To be called again, send /notify.
lost-subscriptions = ⚠️ My list of groups to call you to was damaged, and is now empty. To be called again, send /notify in each of them.
