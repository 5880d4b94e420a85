# The mayor's phone: choosing the deck and the house rules.

mayor-deck-about-box = Only the roles of the printed game.
mayor-deck-about-classic = Detective, doctor, don and mafia: Judy, Yax, Mr. Big and the bandits.
mayor-deck-about-city = The box and the city's guests, more of them at a bigger table. The box has no cards for them.
mayor-deck-about-chaos = The roles are drawn anew for each game. At a real table their list is no secret: you read it out.
mayor-deck-about-own = To change its roles, tap the ticked button.

mayor-own = 🃏 <b>Your own deck</b>
mayor-own-flaw = ⚠️ { $flaw }
mayor-own-how = Tap a role to add or remove it. Citizens take the other seats.

mayor-house = 📋 <b>House rules</b>
mayor-house-how = “Club” is night first, the boss decides, sealed ballots, a runoff, confirmation, “let them stay” and last words.
mayor-house-rule = <b>{ $rule }.</b> { $about }
mayor-house-in-force = 📋 <b>Rules:</b> { $rules }.

## Each rule as the mayor reads it aloud

mayor-house-secret_ballot = We vote with our eyes closed, and I won't say who voted how.
mayor-house-sealed_ballot = We vote with our eyes closed, and then I say who voted how.
mayor-house-confirmation = Before anyone is expelled, we vote again to confirm it.
mayor-house-last_words = The expelled get their last words.
mayor-house-runoff = After a tie, we vote a second time.
mayor-house-hidden_roles = The roles of those who leave stay secret, and at night I call them all the same.
mayor-house-sparing = If there is one candidate, you may vote to let them stay.
mayor-house-night_first = The game begins with a night.
mayor-house-boss_decides = The den decides by a majority. Mr. Big breaks a tie, or else whoever pointed first.
mayor-house-changeable_votes = Before the count, you may change your vote once.
mayor-house-see_all = The expelled may keep their eyes open at night.
