# Button labels, the toasts that answer taps, and the reasons for refusing a move.

## Buttons

mafia-button-ready = 🙋 Ready to vote
mafia-button-my-role = 🎭 My role
mafia-button-deck = 🃏 Roles left
mafia-button-claim = 💬 I’m { $role ->
        [Citizen] a citizen
       *[other] { $role }
    }
mafia-button-expel = 🚪 Expel
mafia-button-spare = 🏠 Let them stay
mafia-button-abstain = Abstain
mafia-button-done = That’s all from me
mafia-button-sleep = Sleep
mafia-button-skip = Skip tonight
mafia-button-pick-nobody = Expel nobody
mafia-button-den-page = ↔️ To the den’s pick 🚪
mafia-button-own-page = ↔️ To my own move { $icon }
mafia-button-to-bot = 🌙 Make my night move
mafia-button-to-group = ↩️ Back to the group
mafia-button-private-panel = ✉️ In private

## Toasts

mafia-toast-nominated = You nominate { $name }. You may change this until the vote.
mafia-toast-ready = { $needed ->
        [0] Noted. The majority is ready to vote.
       *[other] Noted. Waiting for { $needed } more to be ready.
    }
mafia-toast-voted = Your vote: { $ballot }.
mafia-toast-voted-for-now = Your vote: { $ballot }. You may change it until the count.
mafia-toast-done = Safe travels!
mafia-toast-picked = Your pick in the den: { $pick }.
mafia-toast-chosen = Your choice: { $choice }.
mafia-toast-asleep = Sweet dreams!
mafia-toast-pair = { $name } and… who else? Tap a second name.
mafia-toast-pair-dropped = Cancelled. Tap two different names.

## Refusals

mafia-refusal-game_over = This game is over.
mafia-refusal-out = You are out of the game, but you can still follow it.
mafia-refusal-no_return = There is no way back into this game. See you in the next one!
mafia-refusal-wrong_time = This is not the time for that.
mafia-refusal-target_gone = That player is no longer in town.
mafia-refusal-yourself = You cannot choose yourself.
mafia-refusal-bad_target = You cannot choose that player tonight.
mafia-refusal-used_up = You have used up that ability.
mafia-refusal-repeated = That is already your choice.
mafia-refusal-already_ready = You are already counted as ready. We are waiting for the others.
mafia-refusal-already_voted = You have voted, and votes are final.
mafia-refusal-not_a_candidate = That player is not a candidate.
mafia-refusal-several_candidates = There are several candidates: choose one, or abstain.
mafia-refusal-no_sparing = We play by the book: vote to expel, or abstain.
mafia-refusal-barred = Mr. Big has taken away your vote for today.
mafia-refusal-arrested = Under arrest, you can neither vote nor act at night.
mafia-refusal-not_your_word = Someone else has the floor.
mafia-refusal-not_your_ability = Your role cannot do that.
mafia-refusal-needs_two = Name two different players.
mafia-refusal-needs_a_pick = Pick someone to expel, or tap “Expel nobody”.
mafia-refusal-night_closed = Tonight’s choices are closed. Dawn is near.
mafia-refusal-talked_out = That is enough for today: { $lines } lines a day at most.
mafia-refusal-already_said = You have already said that.
mafia-refusal-cannot_say = You cannot say that now.
