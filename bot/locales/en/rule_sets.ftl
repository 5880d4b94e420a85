settings-rules =
    🏡 <b>Sets of rules</b>

    <b>By the book</b>: the printed games, with no house rules.
    <b>Gentle</b>: “let them stay”, a confirmed verdict and last words.
    <b>Club</b>: “let them stay”, sealed ballots, a second vote and last words.
    <b>Blind</b>: a secret ballot and hidden roles.

    Single rules are on each game’s page.
setting-rules = Rules
setting-rules-book = by the book
setting-rules-gentle = gentle
setting-rules-club = club
setting-rules-blind = blind
setting-rules-custom = custom
