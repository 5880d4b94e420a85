# The pages of /rules about decks.

mafia-deck-called-box = The box deck
mafia-deck-called-classic = The Classic deck
mafia-deck-called-city = The Big City deck
mafia-deck-called-chaos = The Chaos deck
mafia-deck-called-own = Your own deck
mafia-too-few-for-deck = 🃏 { $deck } needs { $fewest } players or more, so the roles come from the box.

mafia-rules-deck =
    🃏 <b>The deck</b>

    The roles depend on the number of players and are announced at the start. The officer and the celebrities are drawn at random, unless the group has chosen them in /settings.

    How many are you?
mafia-rules-deck-for = 🃏 <b>The deck for { $players } players</b>
mafia-rules-named-deck-for = 🃏 <b>{ $deck } for { $players } players</b>
mafia-rules-drawn = 🎲 { $count } more, drawn from: { $among }
mafia-rules-decks =
    🃏 <b>The decks</b>

    <b>Box</b> has the printed game’s roles. The other decks are our own:
    • <b>Classic</b> is Mafia as most know it.
    • <b>Big City</b> adds the guests to the box.
    • <b>Chaos</b> is secret, and new each time.
    • <b>Your own</b> is whatever you build.

    Choose one with the lobby’s button, in /settings, or with a word: <code>/mafia chaos</code>. A table that is too small for it plays the box.
mafia-rules-deck-classic =
    🃏 <b>The Classic deck</b>

    Our take on the Mafia that most know: Judy as the detective, Yax as the doctor, Mr. Big as the don, bandits and citizens. For { $fewest } players or more.

    How many are you?
mafia-rules-deck-city =
    🃏 <b>The Big City deck</b>

    A deck of ours, with the box’s roles and the city’s guests. A bigger table gets more guests, and loners too. The roles are announced at the start. For { $fewest } players or more.

    How many are you?
mafia-rules-deck-chaos =
    🃏 <b>The Chaos deck</b>

    A deck of ours, drawn anew for each game from all the roles, so that every side has a chance. For { $fewest } players or more.

    Its roles and the number of criminals are secret until the game ends. So these rules tell of every role, not of those that were dealt.
mafia-rules-deck-chosen =
    🃏 <b>Your own deck</b>

    { $roles }

    Citizens fill the other seats. For { $fewest } players or more. How many are you?
mafia-rules-deck-own =
    🃏 <b>A deck of your own</b>

    An admin builds it with buttons, or with a command:
    <code>/deck Judy, Yax, Tiger, 2 bandits</code>
    Citizens fill the other seats.

    • Only citizens and bandits repeat.
    • There is at most one officer.
    • The town needs an enemy: a criminal or the Tiger.
    • No side may have won at the deal.
    • The Cadet needs an officer, the Chameleon a criminal, and Nick two.

mafia-link-decks = 🃏 All decks
mafia-link-deck_box = Box
mafia-link-deck_classic = Classic
mafia-link-deck_city = Big City
mafia-link-deck_chaos = Chaos
mafia-link-deck_own = Your own

# The first two words of a named deck may be followed by a number of players.
mafia-words-decks = all decks, other decks, mode, modes
mafia-words-deck_box = box
mafia-words-deck_classic = classic
mafia-words-deck_city = city, big city
mafia-words-deck_chaos = chaos
mafia-words-deck_own = own deck, custom deck
