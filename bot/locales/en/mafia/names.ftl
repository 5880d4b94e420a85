## The game

mafia-title = Zootopia Mafia
mafia-options-about = Choose what to change. Ready-made sets of rules are on the first page.
mafia-section-deck = The deck
mafia-section-deck-about = A celebrity or an extra criminal takes a citizen’s place, and Mr. Big a bandit’s. There is always a criminal, and the town always outnumbers the gang.
mafia-section-vote = The vote
mafia-section-vote-about =
    { mafia-house-secret_ballot }
    { mafia-house-sealed_ballot }
    { mafia-house-runoff }
    { mafia-house-confirmation }
    { mafia-house-sparing }
mafia-section-exits = Those who are out
mafia-section-exits-about =
    { mafia-house-last_words }
    { mafia-house-hidden_roles }
mafia-pitch = The town hunts the criminals, who run its citizens out by night. For 5 to 24 players.
mafia-command = Play Mafia

## Settings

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

## Achievements

mafia-feat-bloodhound = Bloodhound
mafia-feat-bloodhound-about = Help vote out two criminals while playing for the town
mafia-feat-hot_trail = Hot on the Trail
mafia-feat-hot_trail-about = As the officer, hit on a criminal on the very first night
mafia-feat-guardian = Totally Zen
mafia-feat-guardian-about = As Yax, save a player from being expelled
mafia-feat-tipped_scales = Paw on the Scales
mafia-feat-tipped_scales-about = Change a verdict with Judy’s or Bellwether’s ability
mafia-feat-sly_fox = Sly Fox
mafia-feat-sly_fox-about = As Nick, last until the town wins
mafia-feat-fox_hunt = Fox Hunt
mafia-feat-fox_hunt-about = Unmask Nick with the rest of the den
mafia-feat-last_bandit = Lone Wolf
mafia-feat-last_bandit-about = Win as the last of your gang

## Relays

mafia-relay-den = 🐺 <b>{ $name }:</b> { $text }
mafia-relay-den-sent = 🐺 Passed to the den.
mafia-relay-floor = 🎤 <b>{ $name }:</b> { $text }
mafia-relay-floor-sent = 🎤 Passed to the whole town.
mafia-relay-outcasts = 🧳 <b>{ $name }:</b> { $text }
mafia-relay-outcasts-sent = 🧳 Passed to the expelled. Nobody in town will hear it.
