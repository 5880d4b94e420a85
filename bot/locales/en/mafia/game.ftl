# The game's name, and its pages and options in /settings.

mafia-title = Zootopia Mafia
mafia-options-about = Choose what to change. Ready-made sets of rules are on the first page.
mafia-section-box = What’s in the box
mafia-section-box-about = These shape only the box deck. A celebrity or an extra criminal takes a citizen’s place, and Mr. Big a bandit’s.
mafia-section-night = Night
mafia-section-night-about =
    { mafia-house-night_first }
    { mafia-house-boss_decides }
mafia-section-vote = The vote
mafia-section-vote-about =
    • Secret ballot: nobody sees who voted for whom. Sealed: they see it after the count.
    { mafia-house-runoff }
    { mafia-house-confirmation }
    { mafia-house-sparing }
    { mafia-house-changeable_votes }
mafia-section-exits = Those who are out
mafia-section-exits-about =
    { mafia-house-last_words }
    { mafia-house-hidden_roles }
    { mafia-house-see_all }
mafia-pitch = The town hunts the criminals, who run its citizens out by night. For 5 to 24 players.
mafia-command = Play Mafia

## Options and timers

-mafia-auto = as dealt
-mafia-always = always
-mafia-never = never
-mafia-off = off
-mafia-on = on

mafia-option-officer = Police officer
mafia-option-officer-random = at random
mafia-option-secret_ballot = Secret ballot
mafia-option-secret_ballot-off = { -mafia-off }
mafia-option-secret_ballot-sealed = sealed
mafia-option-secret_ballot-on = { -mafia-on }
mafia-option-confirmation = Confirm the verdict
mafia-option-confirmation-off = { -mafia-off }
mafia-option-confirmation-on = { -mafia-on }
mafia-option-last_words = Last words
mafia-option-last_words-off = { -mafia-off }
mafia-option-last_words-on = { -mafia-on }
mafia-option-runoff = Second vote on a tie
mafia-option-runoff-off = { -mafia-off }
mafia-option-runoff-on = { -mafia-on }
mafia-option-hidden_roles = Hidden roles
mafia-option-hidden_roles-off = { -mafia-off }
mafia-option-hidden_roles-on = { -mafia-on }
# Only in games and records of editions 1 and 2.
mafia-option-by_the_book = By the book
mafia-option-sparing = Let them stay
mafia-option-sparing-off = { -mafia-off }
mafia-option-sparing-on = { -mafia-on }
mafia-option-sealed_ballot = Sealed ballots
mafia-option-deck = Deck
mafia-option-deck-box = box
mafia-option-deck-classic = classic
mafia-option-deck-city = big city
mafia-option-deck-chaos = chaos
mafia-option-deck-own = own
mafia-option-night_first = Night first
mafia-option-night_first-off = { -mafia-off }
mafia-option-night_first-on = { -mafia-on }
mafia-option-boss_decides = The boss decides
mafia-option-boss_decides-off = { -mafia-off }
mafia-option-boss_decides-on = { -mafia-on }
mafia-option-changeable_votes = Votes can change
mafia-option-changeable_votes-off = { -mafia-off }
mafia-option-changeable_votes-on = { -mafia-on }
mafia-option-see_all = The expelled see all
mafia-option-see_all-off = { -mafia-off }
mafia-option-see_all-on = { -mafia-on }
mafia-option-criminals = Criminals
mafia-option-criminals-usual = as usual
mafia-option-criminals-fewer = one fewer
mafia-option-criminals-more = one more

mafia-timer-discussion = Discussion
mafia-timer-vote = Vote
mafia-timer-night = Night
mafia-timer-second_pick = The den’s second pick
mafia-timer-confirmation = Confirmation
mafia-timer-last_words = Last words
mafia-timer-parting = The Skunk’s choice
