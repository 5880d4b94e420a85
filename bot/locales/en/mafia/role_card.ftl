# The role card, and the alerts behind the "My role" and "Deck" buttons.

mafia-card-role = Your role: <b>{ $role }</b>
# A role that can change may have its own mafia-changed-ROLE.
mafia-changed = { $was } turned { $role }

mafia-card-den = 🐺 With you in the den: <b>{ $names }</b>.
mafia-card-alone = 🐺 You have no accomplices: the den is just you.
mafia-card-fox-about = Careful: one of them is Nick Wilde, who plays for the town.
mafia-card-fox-possible = Careful: one of them may be Nick Wilde, who plays for the town.
mafia-card-findings = <b>What you know</b>
mafia-card-arrested = 🚔 You are under arrest while Clawhauser is in the game.
mafia-card-out = 🧳 You are out of the game.
mafia-peek-den = With you in the den: { $names }
mafia-peek-big-den = The whole den will not fit here: send me /role in private.
mafia-peek-more = The rest will not fit here: send me /role in private.
mafia-peek-loner = You play for yourself
mafia-peek-secret = The deck is secret until the game ends.
mafia-peek-shown = Out so far:
mafia-peek-dealt = As dealt:
mafia-peek-onlooker = You are watching this one. Do join the next game!
