### The words that find each page of /rules. Each line is a page, a colon and its topics.
### The first page has no name. One grammatical form of a word is enough.

mafia-topics =
    : win, winner, won, goal, aim, objective, basics, overview, end of the game
    day: daytime, morning, news, discuss, debate, voter, ballot, tie, tied vote, lynch, hang, execution, verdict, nominate, nomination, candidate, accuse, accusation, expel, expulsion, eliminate, elimination
    night: nighttime, night order, night move, night action, dawn, sleep, kill, murder, lair, gang
    roles: character, cast, celebrity, team, side, ability, power
    police: policeman, policemen, check, investigate, investigation, inspector
    mayor: narrator, moderator, game master, gm
    deck: card, line up, lineup, composition, how many players, number of players, player count
    rulings: clarification, faq, draw, stalemate, leave, quit, idle, afk, inactive, inactivity, timeout
    rulings_day: abstain, abstention, lone candidate, single candidate, vote for myself, self vote
    rulings_night: expel nobody, skip the night, disagree, disagreement
    house: home rules, custom rules, optional rules, variant, option, book, printed rules, gentle, club, blind
    house_vote: runoff, revote, re vote, run off, second round, confirm, secret vote, anonymous vote, hidden vote, sealed, sealed vote, envelope, let them stay, change vote
    house_night: night start, first night, boss decides
    house_exits: final words, closed roles, see all, spectator
    rulings_guests: guest rulings
    citizen: civilian, villager, townie, townsperson, townspeople, town, innocent, resident
    judy: rabbit, bunny, commissioner, double vote
    bogo: buffalo
    clawhauser: cheetah, benjamin, jail
    mchorn: mc horn, rhinoceros, vigilante
    flash: compare, comparison
    bellwether: bellweather, ewe, lamb, led vote
    nick: mole, second pick
    yax: doc, medic, heal, healer, protect, protector, protection, save
    bandit: mafioso, mafiosi, gangster, mobster, goon, thug
    mr_big: mrbig, boss, shrew
