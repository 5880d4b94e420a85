# The words in pictures. A role's card also has its mafia-gist-ROLE.

mafia-picture-side-town = with the town
mafia-picture-side-criminals = with the gang
mafia-picture-side-loners = on their own
mafia-picture-night = Night
mafia-picture-night-about = The town falls asleep

## The town's paper

mafia-paper-morning = The Zootopia Herald
mafia-paper-evening = The Evening Herald
mafia-paper-morning-of = day { $day }, morning
mafia-paper-evening-of = day { $day }, evening
mafia-paper-quiet = Quiet night: all accounted for
mafia-paper-out-night = { $name } leaves town
mafia-paper-out-vote = Town votes { $name } out
mafia-paper-out-taken = Skunk takes { $name } along
mafia-paper-several = { $count ->
        [2] Two
        [3] Three
        [4] Four
        [5] Five
       *[other] { $count }
    } leave town at once
mafia-paper-hidden = Role withheld
mafia-paper-nobody = Nobody is expelled today
mafia-paper-tie = Dead heat: everyone stays
mafia-paper-spared = No majority: everyone stays
mafia-paper-arrested = 🚔 Under arrest: { $names }
mafia-paper-barred = 🤐 No vote today: { $names }
mafia-paper-doubled = ⚖️ One of the votes counted twice
mafia-paper-led = 🔔 Bellwether decided one of the votes
mafia-paper-other-votes = { $count } more for others
mafia-paper-quote = Mayor: { $line }
mafia-paper-parting = { $name }: “{ $line }”
