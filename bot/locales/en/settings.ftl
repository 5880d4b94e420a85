### /settings: its pages, and each setting's name, values and explanation

button-settings = ⚙️ Open settings
toast-saved = Saved.

settings-front =
    ⚙️ <b>This chat's settings</b>
    Changes reach an open lobby. In a game that has begun, only quiet hours change.
settings-tempo =
    ⏱ <b>Pace</b>
    Choose the pace of games in one sitting. A slow game goes on for days, with hours for each move.
settings-timers =
    ⏱ <b>Timers</b>
    The times are for a table of { $players }.
setting-timers = Each timer
settings-game = ⚙️ <b>{ $game }</b>
settings-choose = ⚙️ <b>{ $name }</b>
settings-in-private = This chat is busy, so the settings open in private.
settings-unclear = I found no language (en, ru), quiet hours (23-8) or time zone (Berlin, UTC+3) in those words.
settings-language-set = I now speak English in this chat.
settings-language-later = This game keeps its language. After it, I speak English here.
settings-own = In private I write to you in English. The buttons change that.
button-own-games = 🎲 My games: deck, rules, pictures

setting-language = Language
setting-language-about = The game in the group is played in it. Each person picks their own for the private chat.
setting-start = Who starts
setting-start-about = Who can start a game before its lobby runs out. Admins always can. With “admins only”, they alone open lobbies too.
setting-start-opener = the opener
setting-start-players = any player
setting-start-admins = admins only
setting-stop = Who stops
setting-stop-about = Who can stop a running game. Admins always can, and so can most of the players unless it is “admins only”.
setting-stop-majority = most players
setting-stop-opener = the opener too
setting-stop-admins = admins only
setting-hush = Silence
setting-hush-about = Whose messages I delete: players' at night and once they are out, onlookers' all game long. I need the right to delete messages for this.
setting-hush-players = players
setting-hush-everyone = onlookers too
setting-hush-off = off
setting-tempo = Pace
setting-tempo-fast = fast
setting-tempo-normal = normal
setting-tempo-slow = relaxed
setting-tempo-custom = custom
setting-lobby = Lobby
setting-cap = Seats

setting-order = Order
settings-order =
    ⚙️ <b>Order</b>
    <b>Admins not in play</b>: whether Silence holds for an admin who is out or only watching.
    In the group, /ban bars a person from games and /unban shows the list.
setting-hush_admins = Admins not in play
setting-hush_admins-silent = keep quiet
setting-hush_admins-speak = may write
setting-computers = Computer players
setting-computers-about = Who may seat them.
setting-computers-anyone = anyone adds
setting-computers-admins = admins add
setting-computers-off = forbidden
setting-walkout = Wait after leaving
setting-walkout-about = How long someone waits for a new game after leaving a running one, by /leave or by leaving the group. Leaving a lobby does not count.
setting-walkout-0 = none
setting-walkout-30 = 30 minutes
setting-walkout-120 = 2 hours
setting-walkout-1440 = a day
setting-fewest = Fewest players
setting-fewest-about = A game does not start with fewer. Computer players count too.

setting-hearing = Computers read the chat
setting-hearing-about = Computer players understand whom you accuse and which role you claim. The text goes nowhere and is not kept. With this off, you talk to them by buttons.
setting-hearing-on = on
setting-hearing-off = off

setting-pictures = Pictures
setting-pictures-about = Role cards, the morning paper, the chronicle and the Pirats board. With this off, the same comes as text.
setting-pictures-on = on
setting-pictures-off = off

setting-pace = New games
setting-pace-live = in one sitting
setting-pace-slow = slow, over days
setting-hours = A slow game's move
setting-hours-about = How long a turn or phase of a slow game lasts. It ends sooner when there is nobody to wait for.

settings-room =
    ⚙️ <b>Settings for your games</b>
    They apply to your rooms and your games against the computer. In a game that has begun, only quiet hours change.

settings-rules =
    🏡 <b>Sets of rules</b>

    <b>By the book</b>: the printed games, with no house rules.
    <b>Gentle</b>: “let them stay”, a confirmed verdict and last words.
    <b>Club</b>: night first, the boss decides, sealed ballots, a second vote, “let them stay”, a confirmed verdict, last words, short days and silent onlookers.
    <b>Blind</b>: a secret ballot and hidden roles.

    Pick a set to see what it would change. Single rules are on each game’s page.
settings-preview =
    🏡 <b>Rules: { $name }</b>
    This will change:
settings-preview-same =
    🏡 <b>Rules: { $name }</b>
    This set is already in force.
settings-change = • { $name }: { $old } → <b>{ $new }</b>
button-apply = Apply
setting-rules = Rules
setting-rules-book = by the book
setting-rules-gentle = gentle
setting-rules-club = club
setting-rules-blind = blind
setting-rules-custom = custom
