# The town and the criminals. A role with a side of its own has these texts in its file in roles/.

# In statistics and the "My role" alert.
mafia-team-town = Town
# On the role card.
mafia-goal-town = You play for the town. Your goal is to expel every criminal.
mafia-goal-town-no-gang = You play for the town. There is no gang, and your goal is to expel the { $rivals }.
# Ends the result of a check.
mafia-plays-for-town = playing for the town
# Told to a member who is expelled. $exit is "vote", "night" or "taken".
mafia-prospects-town = If your team wins, so do you.
mayor-side-town = Plays for the town.
# The headline when this side ends the game.
mafia-result-town = <b>The town wins!</b>
mafia-retell-ended-town = The town wins

mafia-team-criminals = Criminals
mafia-goal-criminals = You play for the criminals. Your goal is to match the town in numbers.
mafia-goal-criminals-among-loners = You play for the criminals. Your goal is to match all the others in numbers.
mafia-plays-for-criminals = playing for the criminals
mafia-prospects-criminals = If your team wins, so do you.
mayor-side-criminals = Plays for the criminals.
mafia-result-criminals = <b>The criminals win!</b>
mafia-retell-ended-criminals = The criminals win

## Games with guests

# These two follow a goal, if a hostile loner is in the deck, or may be.
mafia-goal-rivals = But you cannot win while the { $rivals } is in town.
mafia-goal-possible-rivals = If the { $rivals } is in town, he must go too.
# The first follows a count of criminals, and the second the opening's list of roles.
mafia-uncounted = The { $roles } is not counted.
mafia-uncounted-why = The { $roles } is not counted as a criminal, even if he joins them.
mafia-listing-town = <b>Town:</b> { $roles }
mafia-listing-criminals = <b>Criminals:</b> { $roles }
mafia-listing-loners = <b>On their own:</b> { $roles }
