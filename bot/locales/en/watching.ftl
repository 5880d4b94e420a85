### The choice of a lone player who is out, while computer players finish the game

watch-offer =
    🍿 <b>Stay for the rest?</b>
    I can show you who is who, what went on at night, and how the game unfolds without you. Or skip to the result, or start a new game.
watch-over = That game is over, and its result is in the chat.
watch-not-yours = The choice is the player’s. Everyone will see the result soon.

button-watch = 👁 Watch, with all secrets shown
button-show-result = 🏁 To the result
button-watch-later = 👁 How the computers finished

mafia-watch-roles = 👁 <b>Who is really who</b>
