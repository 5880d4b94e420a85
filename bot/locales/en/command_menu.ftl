### What each command does, in Telegram's menus and in /help

command-join = Take a seat
command-leave = Leave the game
command-go = Start without waiting
command-extend = Add a minute to a lobby or discussion
command-addbot = Seat a computer player
command-status = Show where the game stands
command-stop = Stop the game
command-kick = Remove a player (admins)
command-rules = Rules
command-settings = Settings
command-stats = My statistics, or another's in reply
command-top = This chat's rating
command-next = Queue for the next game
command-help = All commands
command-role = My role and night move
command-forget = Erase my data
command-ban = Bar someone from games (admins)
command-unban = List and lift bans (admins)
command-season = Begin a new season (admins)
command-pause = Pause the game
command-resume = Go on after a pause
command-room = A room: play with friends, with no group
command-games = My tables, and whose move it is
command-deck = The Mafia deck, and each side's chances
