# The town and the criminals. A role with a side of its own has these texts in its file in roles/.

# In statistics and the "My role" alert.
mafia-team-town = Town
# On the role card.
mafia-goal-town = You play for the town. Your goal is to expel every criminal.
# Ends the result of a check.
mafia-plays-for-town = playing for the town
# Told to a member who is expelled. $exit is "vote" or "night".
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
mafia-retell-ended-town = The town wins

mafia-team-criminals = Criminals
mafia-goal-criminals = You play for the criminals. Your goal is to match the town in numbers.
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
