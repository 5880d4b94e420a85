# The pages of /rules about the guests: the roles that the printed game does not have.

mafia-rules-guests =
    🧳 <b>Guests of the city</b>
    These roles are ours, not the printed game’s. They come in Big City, Chaos and your own decks.
mafia-rules-guest = <i>A guest of the city: this role is ours, not the printed game’s.</i>
mafia-rules-alias = <i>In other Mafia games: “{ $alias }”.</i>
mafia-rules-victory =
    🏁 <b>Victory</b>
    The town wins when no criminal is left. The criminals win when they are at least as many as the town.

    With guests there may be more than two sides, and the rules for that are ours. We check in this order:

    1. Nobody is left: it is a draw.
    2. <b>The Tiger</b> is in, with at most one other player: he wins.
    3. The criminals and the Tiger are all out: <b>the town</b> wins.
    4. The Tiger is out, and <b>the criminals</b> are at least as many as the rest: they win.

    <b>The Peacock</b> wins if he is voted out, beside whoever else does. While in town, he counts among the rest.

    <b>The Chameleon</b> wins with the side that he ends on.
mafia-rules-rulings_guests =
    📌 <b>Rulings: the guests</b>

    • The Skunk chooses after any confirmation, and before last words and the check for victory. A Peacock whom he takes loses.
    • Under hidden roles, if the Skunk may be in the deck, everyone voted out gets his pause.
    • No public count of criminals includes the Chameleon. His change restarts the count towards a draw.
    • For Flash, the Tiger and the Peacock are each a team of one. Neither can be arrested.
    • To checks and to Flash, a player with the Snake’s alibi is a citizen.
mafia-rules-rulings_attempts =
    📌 <b>Rulings: guests at night</b>

    • An attempt to expel meets Yax first, then the Bear, and only then the Cat’s luck or the Chameleon’s change.
    • If the Bear steps in for Nick, the den gets no second pick.
    • The den moves before the Tiger, and the Tiger before the police. Whoever is expelled before their turn loses it.
    • The pick of a player whom the Owl holds does not count. But she does not settle a quarrel in the den.
    • The Bat also sees those whom a guard stopped. One criminal, drawn at random, visits for the den.

mafia-link-guests = 🧳 Guests
mafia-link-victory = 🏁 Victory
mafia-link-rulings_guests = 📌 On the guests
mafia-link-rulings_attempts = 📌 Guests at night

mafia-words-guests = guests, new roles
mafia-words-victory = victory, loners, three sides, third side, neutrals
