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
# The mayor's comment when a member is voted out. $wording is 0 to 3.
mafia-verdict-town = 🦁 { $wording ->
        [0] Oh dear. We seem to have thrown out an honest animal.
        [1] How awkward. City Hall will send a card.
        [2] A miss! And somebody here is rubbing their paws.
       *[3] A small mistake. Let the record show that I did not vote.
    }
# The headline when this side ends the game.
mafia-result-town =
    <b>The town wins!</b>
    🦁 { $wording ->
        [0] Not a criminal left. I declare a concert in the main square!
        [1] Zootopia sleeps soundly again. Medals for you, a statue for me.
        [2] The gang is finished. I always believed in you, dear voters!
       *[3] Case closed. Anyone expelled by mistake, do come home!
    }
mafia-result-town-no-gang =
    <b>The town wins!</b>
    🦁 Zootopia sleeps soundly again. Medals for you, a statue for me.
mafia-retell-ended-town = The town wins

mafia-team-criminals = Criminals
mafia-goal-criminals = You play for the criminals. Your goal is to match the town in numbers.
mafia-goal-criminals-among-loners = You play for the criminals. Your goal is to match all the others in numbers.
mafia-plays-for-criminals = playing for the criminals
mafia-prospects-criminals = If your team wins, so do you.
mayor-side-criminals = Plays for the criminals.
mafia-verdict-criminals = 🦁 { $wording ->
        [0] Splendid work! Naturally, I suspected it all along.
        [1] One criminal fewer. Pawpsicles for everyone, on City Hall!
        [2] What noses! You all belong in the police academy.
       *[3] Got one! Call the press, I am ready for my photograph.
    }
mafia-result-criminals =
    <b>The criminals win!</b>
    🦁 { $wording ->
        [0] The city is in the mafia’s paws. I had better start packing.
        [1] The honest animals have lost their majority. The key to City Hall is under the mat.
        [2] The gang has won. And they looked such respectable animals!
       *[3] The family runs Zootopia now. No comment.
    }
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
