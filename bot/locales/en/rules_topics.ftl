## What the pages of /rules are about, in the words that people ask with.
## Each line is a page, a colon and its topics. The overview has no name. One form of a word is enough.

mafia-topics =
    : win, winner, won, victory, goal, aim, objective, basics, overview, end of the game
    day: daytime, morning, news, discuss, debate, voter, ballot, tie, tied vote, lynch, hang, execution, verdict, nominate, nomination, candidate, accuse, accusation, expel, expulsion, eliminate, elimination
    night: nighttime, night order, night move, night action, dawn, sleep, kill, murder, lair, gang
    roles: character, cast, celebrity, team, side, ability, power
    police: policeman, policemen, check, investigate, investigation, inspector
    mayor: narrator, moderator, game master, gm
    deck: card, line up, lineup, composition, how many players, number of players, player count
    rulings: clarification, faq, draw, stalemate, leave, quit, idle, afk, inactive, inactivity, timeout
    rulings_day: abstain, abstention, lone candidate, single candidate, vote for myself, self vote
    rulings_night: expel nobody, skip the night, disagree, disagreement
    house: home rules, custom rules, optional rules, variant, option, revote, re vote, run off, second round, confirm, secret vote, anonymous vote, hidden vote, sealed, sealed vote, envelope, final words, closed roles, book, printed rules, let them stay, gentle, club, blind
    citizen: civilian, villager, townie, townsperson, townspeople, town, innocent, resident
    judy: rabbit, bunny, commissioner, double vote
    bogo: buffalo
    clawhauser: cheetah, benjamin, jail
    mchorn: mc horn, rhinoceros, vigilante
    flash: compare, comparison, journalist
    bellwether: bellweather, ewe, lamb, led vote
    nick: spy, mole, second pick
    yax: doc, medic, heal, healer, protect, protector, protection, save
    bandit: mafioso, mafiosi, gangster, mobster, goon, thug
    mr_big: mrbig, boss, shrew

pirats-topics =
    turn: move, movement, action, draw, card, hand, hand limit, market, deck, discard, seat, figure, boarding, jump, cost, price, pay, talisman
    sailing: set sail, voyage, boat, treasure, loot, plunder, end, end of the game, last sailing
    species: animal, creature, crew, character, role, power, specie
    scoring: point, count, token, prize, trophy, win, winner, won, victory, tie, fries, ketchup, noodle, chili, burger, doll, cans, opener, can opener
    board: button, control, key, keyboard, picture, auto pick, autopick
    rulings: ruling, clarification, faq, leave, quit, idle, afk, timeout
    raccoon: racoon, toll
    weasel: marten, ferret, second action, by the book
    toad: frog
    snail: slug, slide
