### Refused taps and commands, and the bot's own faults

tap-stale = That phase has ended. /status shows what is on now.
tap-unknown = I have no such button.
tap-repeated = That tap has been counted already.
tap-newer = The bot is being updated. Tap again in a few seconds.
tap-slow = Too fast. Wait a couple of seconds.

admins-only = Only the group's admins can do that.
admins-unknown = Telegram did not say who the admins are. Please try again.
anonymous = I cannot see who writes in the group's name. Use a button, or turn anonymity off.
channel = A channel cannot play. Write as yourself.
group-only = That command works in a group.
private-only = That command works in your private chat with me.
command-unknown = I do not know that command. /help lists them all.

trouble-request = That failed through a fault of mine. Nothing has changed.
trouble-met = ⚠️ I have run into a fault in this game. Every move is saved, and I am trying to go on.
trouble-closed = ⚠️ A fault keeps me from going on with this game, so I am closing it. Sorry! It does not count, and you can start a new one.

access-group = I do not host games in this group, so I am leaving. To change that, give the bot's owner this group's id: { $id }
access-person = The bot's owner has closed it to you.
access-maintenance = 🛠 I am being serviced, so no new games for now. Running games will be played to the end. Please try a little later.

# Passes on a refusal that a game's screens have already worded.
verbatim = { $text }
