### /forget

button-forget = Erase
button-keep = Keep

forget-ask = Erase all I keep about you: statistics, achievements, places in ratings, subscriptions to lobbies, your language and your name in game records? This cannot be undone.
    Only bans stay: if admins have barred you, or you are waiting after leaving a game, that group keeps your id, your name and the reason until it ends.
forget-yes = Done. Your data is erased. Any bans in groups stay in force.
forget-no = All right, everything stays as it was.
forget-playing = First finish your game, or leave it with /leave.
