# The awards in a game's chronicle. A reason must fit one line of the picture: about 60 characters.

mafia-award-showstopper = Showstopper
mafia-award-showstopper-icon = 🎭
mafia-award-showstopper-why = Got the town to vote them out, just as planned

mafia-award-parting_gift = Parting Gift
mafia-award-parting_gift-icon = 🎁
mafia-award-parting_gift-why = Was voted out, and took an enemy of the town along

mafia-award-bodyguard = Living Shield
mafia-award-bodyguard-icon = 💪
mafia-award-bodyguard-why = Stepped in front of a townsperson at night

mafia-award-guardian = Guardian Angel
mafia-award-guardian-icon = 🛡
mafia-award-guardian-why = { $count ->
        [one] Saved a townsperson from being expelled
       *[other] Saved townspeople from being expelled on { $count } nights
    }

mafia-award-last_of_the_gang = Last of the Gang
mafia-award-last_of_the_gang-icon = 🐺
mafia-award-last_of_the_gang-why = Won alone, after the rest of the gang was out

mafia-award-new_colours = New Colours
mafia-award-new_colours-icon = 🎨
mafia-award-new_colours-why = Changed sides in the middle of the game, and won

mafia-award-alibi = Cast-Iron Alibi
mafia-award-alibi-icon = 📜
mafia-award-alibi-why = { $count ->
        [one] Fooled a night’s check with an alibi
       *[other] Fooled { $count } checks with an alibi
    }

mafia-award-sharp_shot = Bull’s-Eye
mafia-award-sharp_shot-icon = 🎯
mafia-award-sharp_shot-why = { $count ->
        [one] Expelled an enemy of the town at night
       *[other] Expelled { $count } enemies of the town at night
    }

mafia-award-casting_vote = Casting Vote
mafia-award-casting_vote-icon = ⚖️
mafia-award-casting_vote-why = { $count ->
        [one] Their double vote decided the fate of an enemy
       *[other] Their double vote decided { $count } counts against an enemy
    }

mafia-award-undercover = Deep Cover
mafia-award-undercover-icon = 🕶
mafia-award-undercover-why = Stayed in the den right up to the town’s win

mafia-award-handcuffs = Long Arm of the Law
mafia-award-handcuffs-icon = 🚔
mafia-award-handcuffs-why = { $count ->
        [one] Put a criminal under arrest
       *[other] Made { $count } arrests
    }

mafia-award-small_talk = One More Cup?
mafia-award-small_talk-icon = ☕
mafia-award-small_talk-why = { $count ->
        [one] Kept an enemy talking, and spoiled their move
       *[other] Kept an enemy talking, and spoiled their move, on { $count } nights
    }

mafia-award-sleuth = Top Detective
mafia-award-sleuth-icon = 🔍
mafia-award-sleuth-why = { $count ->
        [one] Found an enemy of the town with a check
       *[other] Found { $count } enemies of the town with checks
    }

mafia-award-above_suspicion = Above Suspicion
mafia-award-above_suspicion-icon = 😇
mafia-award-above_suspicion-why = An enemy of the town, with no vote against them in { $count } days

mafia-award-hunter = Night Hunter
mafia-award-hunter-icon = 🐾
mafia-award-hunter-why = Expelled { $count } players single-handed

mafia-award-spy = Master Spy
mafia-award-spy-icon = 🔭
mafia-award-spy-why = Found the officer for the den

mafia-award-witness = Star Witness
mafia-award-witness-icon = 👀
mafia-award-witness-why = { $count ->
        [one] Watched a house on the night its owner was expelled
       *[other] Watched { $count } houses on the nights their owners were expelled
    }

mafia-award-keen_eye = Eagle Eye
mafia-award-keen_eye-icon = 🦅
mafia-award-keen_eye-why = Voted against nobody but the town’s enemies, on { $count } days

mafia-award-lucky = Nine Lives
mafia-award-lucky-icon = 🍀
mafia-award-lucky-why = Was to be expelled at night, and landed on their feet

mafia-award-conductor = Conductor
mafia-award-conductor-icon = 🔔
mafia-award-conductor-why = { $count ->
        [one] Led another’s vote against an enemy, who was voted out
       *[other] Led others’ votes against { $count } enemies, who were voted out
    }

mafia-award-lone_voice = Told You So
mafia-award-lone_voice-icon = 📣
mafia-award-lone_voice-why = { $count ->
        [one] The only vote against an enemy as the town expelled its own
       *[other] The only vote against an enemy on { $count } days when the town erred
    }

mafia-award-gag = Code of Silence
mafia-award-gag-icon = 🤐
mafia-award-gag-why = { $count ->
        [one] Left the officer without a vote for a day
       *[other] Left the officer without a vote for { $count } days
    }

mafia-award-schemer = Master of Intrigue
mafia-award-schemer-icon = 🕸
mafia-award-schemer-why = Helped the town vote out { $count } of its own

mafia-award-bloodhound = A Nose for Trouble
mafia-award-bloodhound-icon = 🧭
mafia-award-bloodhound-why = Helped vote out { $count } enemies of the town

mafia-award-odd_pair = Spot the Difference
mafia-award-odd_pair-icon = 👥
mafia-award-odd_pair-why = { $count ->
        [one] Compared a pair with one enemy of the town in it
       *[other] Compared { $count } pairs with one enemy of the town in each
    }

mafia-award-unsinkable = Unsinkable
mafia-award-unsinkable-icon = ⚓
mafia-award-unsinkable-why = Drew { $count } votes in all, and stayed to the end

mafia-award-first_target = First Target
mafia-award-first_target-icon = ⚡
mafia-award-first_target-why = The first whom the den chose to expel
