### Choosing a deck in a lobby, /deck, and each side's chances

button-deck = 🃏 Deck
toast-deck = Choose a deck with the lobby's buttons.
toast-deck-same = The deck stays as it is.
deck-line = 🃏 { $summary }
deck-about = <b>{ $deck }</b>: { $about }.
deck-chosen = The deck for this game: { $deck }.
deck-kept = A lobby is already open. Its deck: { $deck }.
deck-who-opener = The person who opened the lobby, or an admin, can change the deck.
deck-who-players = Those at the table, and admins, can change the deck.
deck-who-admins = In this chat, only admins change the deck.
deck-no-own = There is no own deck here yet. Build one with /deck.
deck-not-here = Set a deck of your own with /deck first, and then send /{ $command }.
deck-usage = You can give a deck (box, classic, city, chaos, own), the number of computer players and their level: /{ $command } city, /{ $command } easy or /{ $command } 4 hard.

## /deck

deck-of-group = 🃏 <b>This chat's deck</b>
deck-of-person = 🃏 <b>The deck for your games and rooms</b>
deck-not-in-lobby = The open lobby has chosen another deck.
deck-not-in-game = The game that has begun keeps its deck.
deck-refused = { $reason } The deck has not changed.
deck-typing = You can list the roles in one line: <code>/deck { $example }</code>
button-deck-and-rules = 🃏 Deck and rules
button-deck-settings = ‹ Game settings
button-deck-build = ✏️ Build your own
button-deck-edit = ✏️ Edit your own

deck-build =
    ✏️ <b>Your own deck</b>
    Tick the roles. Citizens fill the other seats.
deck-draft = <b>Chosen:</b> { $roles }.
deck-draft-flaw = ⚠️ { $flaw }
button-deck-save = Save
button-deck-cancel = Cancel

## Each side's chances

deck-counting = ⏳ Working out each side's chances…
deck-uncounted = The chances have not been worked out. Try the button in a moment.
button-deck-count = 🎲 Work out the chances
button-deck-size = 👥 For { $players }
deck-chances = <b>Chances of winning with { $players } players</b>
deck-share = { $team } { $percent }% ± { $margin }
deck-share-if-dealt = { $team } (when dealt) { $percent }% ± { $margin }
deck-draws = Draws { $percent }%
deck-source = <i>From { $games } games of self-play by the computer.</i>
deck-lopsided = ⚖️ Lopsided in favour of: { $team }.
deck-remedy = My suggestion: { $remedy }. That gives: { $shares }.
deck-no-remedy = I found no simple change that helps.
deck-remedy-stale = The deck or the rules have changed since that suggestion. Send /deck.
button-deck-keep = Leave it
button-deck-fix = Take the suggestion
