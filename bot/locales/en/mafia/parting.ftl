# The pause after a verdict, in which the Skunk takes a player along.

mafia-parting = 🦨 <b>The Skunk’s choice</b>

## In the group

mafia-parting-open = { $name } may take any player along. The town holds its breath, and its nose.
mafia-parting-hidden = If { $name } is the Skunk, someone else may have to leave too. Roles are hidden, so we wait for an answer either way.
mafia-button-to-parting = 🦨 Answer in private
mafia-parted-nobody = 🧳 <b>{ $name }</b> takes nobody along.

## In private

mafia-parting-choose = Who leaves town with you? Tap a name. You cannot talk it over, and your choice is final.
mafia-parting-confirm = You are not the Skunk, and can take nobody along. But the town does not know that, and waits for your answer: tap the button.
mafia-parting-due = ⏳ Time runs out { $due }, and then you take nobody.
mafia-button-alone = 🧳 Take nobody
mafia-parted-with = { $name } leaves with you.
mafia-parted-alone = You take nobody along.
