# The pages of /rules.

## Pages

mafia-rules-overview =
    🦁 <b>Zootopia Mafia</b>

    Everyone gets a secret role. The criminals know each other; the town knows nobody. Your host is Mayor Lionheart, which is to say me.

    ☀️ By day the town argues and votes a suspect out.{ $night_first ->
        [on] {""}
       *[off] {" "}This is how the game opens.
    }
    🌙 By night the criminals expel someone, while the officer and the celebrities use their abilities.

    <b>The town</b> wins when no criminal is left. <b>The criminals</b> win when they are at least as many as { $loners ->
        [on] the rest. Neither wins while a Tiger is in town
       *[off] the town
    }. A win goes to the whole team, the expelled included.
mafia-rules-day =
    ☀️ <b>The day</b>

    <b>1. The news.</b> The mayor says who was expelled { $hidden_roles ->
        [on] at night
       *[off] at night and with what role
    }, who is under arrest, and who has no vote today.

    <b>2. Discussion.</b> Argue in the chat and nominate with the buttons. It ends early once there is a candidate and most players have tapped “Ready to vote”.

    <b>3. The vote.</b> Everyone has one. Whoever gets the most leaves { $hidden_roles ->
        [on] town, and their role stays hidden
       *[off] town and shows their role
    }. On a tie, { $runoff ->
        [on] there is a second vote; if that ties too, everyone stays
       *[off] everyone stays
    }. With a single candidate, { $sparing ->
        [on] you may also vote to let them stay
       *[off] one vote is enough
    }.

    The expelled do not talk, vote or act at night.
mafia-rules-night =
    🌙 <b>The night</b>

    The group is silent. Everyone gets buttons in private, and any ability may be skipped. Choices take effect in this order:

    { $order }

    A player who is expelled before their turn loses it.

    <b>The den</b> is the criminals and Nick. They see each other’s picks and write to each other through the bot. { $boss_decides ->
        [on] The most picked player goes.
       *[off] If their picks differ, they expel nobody.
    }
# Each role with an ability has its own line of $order in roles/.
mafia-turn-den = The den expels.
mafia-turn-officer = The officer checks or expels.
mafia-rules-roles =
    🎭 <b>The roles</b>

    <b>The town</b> has citizens, one police officer ({ $officers }) and celebrities: { $celebrities }.

    <b>The criminals</b> are { $criminals }.
mafia-rules-which-role = Whom would you like to hear about?
mafia-rules-if-yours = <i>If this is your role:</i>
mafia-list-and = { $rest } and { $last }
mafia-list-or = { $rest } or { $last }
mafia-rules-house =
    🏡 <b>House rules</b>

    A group’s admins can turn them on in /settings. The buttons below explain each.
mafia-rules-house_vote = 🏡 <b>House rules: the vote</b>
mafia-rules-house_night = 🏡 <b>House rules: the night</b>
mafia-rules-house_exits = 🏡 <b>House rules: the expelled</b>
mafia-house-on = <b>In force</b>
mafia-house-off = <b>Off at present</b>
mafia-rules-mayor =
    🦁 <b>Mayor Lionheart</b>

    The host. He is on no team, and neither wins nor loses: he deals the roles, takes the night’s moves, counts the votes and tells the news. In a chat, the mayor is me.
mafia-rules-police =
    🚓 <b>The police officer</b>

    { $own_deck ->
        [on] A game has at most one
       *[off] Every game has exactly one
    }, who plays for the town. Judy and Clawhauser learn roles, McHorn expels, and Bogo chooses between the two each night.

    Whom would you like to hear about?
mafia-rules-rulings =
    📌 <b>Our rulings</b>
    Where the box is silent, or a chat differs from a table, we have decided for ourselves.

    • The table of decks is ours. Nick is dealt only with two or more criminals.
    • Victory is checked after a vote, at dawn, and when someone leaves by day. An arrested criminal still counts.
    • Three full rounds with nobody out are a draw.
    • Whoever leaves the game or the group { $hidden_roles ->
        [on] loses
       *[off] shows their role and loses
    }. Choices aimed at them can be made again.
    • A day without a word or a tap earns a warning, and a second in a row puts you out. The arrested and the barred are excused.
    • If nobody moves, the game pauses; if nobody comes back, it closes without a result.
mafia-rules-rulings_day =
    📌 <b>Rulings: the day</b>

    • The mayor never says who expelled whom at night, or whose attempt failed.
    • You hold one nomination and may change it. A new candidate gets at least 20 seconds to answer.
    • With no nominations, everyone is a candidate.
    • Votes { $changeable_votes ->
        [on] can change until the count, and are
       *[off] are final, and
    } { $secret_ballot ->
        [on] secret
       *[off] { $sealed_ballot ->
            [on] sealed until the count
           *[off] open
        }
    }. You may abstain, but not vote against yourself.
    • With a single candidate, { $sparing ->
        [on] “let them stay” is counted like any other vote
       *[off] one vote is enough to expel them
    }.
    • { $open_leads ->
        [on] The mayor says aloud whose vote Bellwether took, and the tally includes it
       *[off] Votes are shown as cast. The mayor mentions Bellwether’s influence only if it changed the verdict, and names nobody
    }.
    • Judy’s vote is shown as one. If it changed the verdict, the mayor says that one vote counted twice, but not whose.
    • The arrested and the barred may talk, nominate and be expelled.
mafia-rules-rulings_night =
    📌 <b>Rulings: the night</b>

    • Everyone chooses at once and may change their mind. The night ends early when all have { $boss_decides ->
        [on] answered
       *[off] answered and the den agrees
    }.
    • { $guests ->
        [on] Only Mr. Big and the Snake may choose themselves. All but the Owl may choose the same player night after night.
       *[off] Only Mr. Big may choose himself. The same player may be chosen night after night.
    }
    • The results of checks arrive at dawn.
    • A den member who picks nothing does not block the rest. { $boss_decides ->
        [on] Nor does “Expel nobody”.
       *[off] “Expel nobody” is a disagreement.
    }
    • { $boss_decides ->
        [on] A tie goes to Mr. Big’s pick, or else to the earliest.
       *[off] To expel one of its own, everyone else in the den must name them, the arrested aside.
    }
    • Nick alone expels nobody: it takes a real criminal’s pick.

## Button labels, and the search words for each page

mafia-link-overview = ← Overview
mafia-link-day = ☀️ Day
mafia-link-night = 🌙 Night
mafia-link-roles = 🎭 Roles
mafia-link-police = 🚓 The officer
mafia-link-mayor = 🦁 The mayor
mafia-link-deck = 🃏 Deck
mafia-link-house = 🏡 House rules
mafia-link-house_vote = 🗳 The vote
mafia-link-house_night = 🌙 The night
mafia-link-house_exits = 🧳 The expelled
mafia-link-rulings = 📌 Rulings
mafia-link-rulings_day = 📌 On the day
mafia-link-rulings_night = 📌 On the night

mafia-words-overview = zootopia
mafia-words-day = day, discussion, vote
mafia-words-night = night, den
mafia-words-roles = roles, celebrities
mafia-words-police = police, police officer, officer, officers, cop
mafia-words-mayor = mayor, mayor lionheart, lionheart, host
mafia-words-deck = deck, memo, memo card, setup
mafia-words-rulings = rulings
mafia-words-house = house rules, house
