### The words that find each page of /rules. Each line is a page, a colon and its topics.
### The first page has no name. One grammatical form of a word is enough.
### PAGE#QUESTION lists the words of a question that gets a short answer if it is typed in a game.

mafia-topics =
    : win, winner, won, goal, aim, objective, basics, overview, end of the game, outcome, final result
    day: daytime, morning, news, discuss, debate, voter, ballot, lynch, hang, execution, verdict, nominate, nomination, candidate, accuse, accusation, expel, expulsion, eliminate, elimination
    night: nighttime, night order, night move, night action, dawn, sleep, kill, murder, lair, gang
    roles: character, cast, celebrity, team, side, ability, power
    police: policeman, policemen, check, investigate, investigation, inspector
    mayor: narrator, moderator, game master, gm
    deck: card, line up, lineup, composition, how many players, number of players, player count
    rulings: clarification, faq, leave, quit, idle, afk, inactive, inactivity, timeout
    rulings_night: expel nobody, skip the night, disagree, disagreement
    house: home rules, custom rules, optional rules, variant, option, book, printed rules, gentle, club, blind
    house_vote: runoff, revote, re vote, run off, second round, confirm, secret vote, anonymous vote, hidden vote, sealed, sealed vote, envelope, let them stay
    house_night: night start, first night, boss decides
    house_exits: final words, closed roles, see all, spectator
    day#tie: tie, tied vote, split vote, equal votes
    rulings#draw: draw, stalemate
    rulings_day#abstain: abstain, abstention, no lynch, have to vote, not vote, skip the vote, skip voting, no elimination
    house_vote#change: change vote, change my vote, change my mind, switch my vote, unvote
    rulings_day#lone: lone candidate, single candidate, one candidate, one nominee
    rulings_day#self-vote: vote for myself, vote myself, vote against myself, nominate myself, self vote
    rulings_night#self: myself, yourself, himself, herself, themselves, self
    rulings_night#repeat: same player, same person, twice, in a row
    roles#reveal: reveal, my role, claim, lie, lying, bluff
    roles#tell: should i tell, can i tell, should i reveal, should i say, should i claim, tell people, tell others, tell everyone, tell anyone, tell my role, say my role, share my role, hide my role
    police#check: how do i check, how can i check, how to check, how do i investigate
    roles#deal: another role, different role, choose my role, pick my role, change my role, play as
    night#listeners: partner, teammate, accomplice, hear, read this, see this, see my messages
    #expelled: dead, die, still win, voted out
    #parity: parity, majority, outnumber, lylo
    rulings_guests: guest rulings
    citizen: civilian, villager, townie, townsperson, townspeople, town, innocent, resident
    judy: rabbit, bunny, commissioner, double vote
    bogo: buffalo
    clawhauser: cheetah, benjamin, jail
    mchorn: mc horn, rhinoceros, vigilante
    flash: compare, comparison, different teams, same team
    bellwether: bellweather, ewe, lamb, led vote
    nick: mole, second pick
    yax: doc, medic, heal, healer, protect, protector, protection, save
    bandit: mafioso, mafiosi, gangster, mobster, goon, thug
    mr_big: mrbig, boss, shrew
