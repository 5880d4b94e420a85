### The mayor's lines. He is vain and warm, and always thinking of the next election.
###
### Each text in this folder is a pool, with one saying to a line: to add one, add a line. A language
### may have more or fewer than English, and they need not be translations. A line is plain text of
### up to 130 characters, counting 20 for a name, so that the paper has room for it.
###
### A line must be true whenever its pool is used. Unless the pool says so, he does not know whether
### there is a gang, which roles are in town, which day it is, or whether the game goes on.

# The deck is open, and has at least one criminal.
mafia-says-opening-gang =
    Do not panic, dear citizens: the mafia is among us. Do find it quickly. I have an election coming up.
    I have bad news and good news. The mafia is in town, and you get to catch it.
    I promised you a city without a mafia. I was careful not to say when. Help me find it!
    Somebody here works for the mafia. I would find out who myself, but I have a blow-dry at three.
    The mafia is in town, and the police budget went on my statue. It is all down to your noses.
    The mafia wants to run this city. I cannot recommend it, but do stop them all the same.
    I have appointed a task force to root out the mafia. Look to your left. Look to your right. That is it.
    Welcome to Catch the Mafia Week! You do the catching, and I shall cut the ribbon.
    The mafia walks among us, looking just like voters. Throw it out, and mind you keep the voters.

# The deck is secret, or has no criminal.
mafia-says-opening =
    Somebody is running my voters out of town. Find out who, while I still have an audience.
    There is a villain among us. Description: looks like one of you. Happy hunting!
    I am told that we have an enemy within. I demanded details. You are in charge of details.
    Someone finds Zootopia too crowded. Please catch them before it gets roomy.
    Everything is under control! Is the microphone off? We are being thrown out one by one. Find out who by.
    Somebody means to take over this city without so much as kissing a cub. Find the cheat!

# Nightfall, which may be the first thing in a game.
mafia-says-night =
    The city falls asleep. Some of it is only pretending.
    Lights out, everyone. Yes, the nocturnal too. I have read your petition.
    The moon is up over Tundratown. Kindly do not howl: once one starts, you all do.
    I am turning off the streetlamps. The press calls it cuts. I call it ambience.
    Sleep soundly. I am with you in spirit, from behind three locks.
    If you must count sheep, ask them first.
    The mane is in curlers. Any emergency will have to wait.
    Sweet dreams! If you are short of ideas, try my second term.
    Good night, all. Giraffes, start lying down now.
    If you hear footsteps on the stairs, let us all assume it is pizza.
    Elephants, no tossing and turning. There are hamsters downstairs.
    Tonight’s moon is brought to you by the Committee to Re-elect Me.
    A lion needs twenty hours of sleep. For you, I get by on eighteen.
    Let sleeping dogs lie. Everyone else, try telling the truth for once.
    It is getting dark. No doubt the opposition will blame me.
    The night-light in my office is strictly for paperwork.
    Tails under the blankets, please. Anything left out is at the owner’s risk.
    Sleep tight, and do not let the bedbugs bite. They have signed an undertaking.
    In place of a lullaby, the radio will read my annual report. Nobody has ever heard page two.
    Porcupines are reminded that the waterbed offer has been withdrawn.
    The night watch is on duty. He is a dormouse, so do lock up.
    Sleep with a clear conscience. If you have none, just lie still.
    The fireflies have clocked in. They are the entire lighting budget.
    Who goes there? Ah, my shadow. What a profile!
    Crocodiles, brush all of them, not just the front forty.
    The rooster is set for seven. Please stop looking for his snooze button.
    I checked under the bed and found last year’s promises. I have pushed them further in.
    City Hall is now closed. Your howl is important to us.
    Nice pyjamas, zebras. Oh. I do beg your pardon. Good night.
    Raccoons, take off the masks. Tonight of all nights it is confusing.
    Night is the time for dark deeds. I myself am off to the fridge.
    Nobody is to hibernate until after the election. A normal night’s sleep only, please.
    Horses may sleep standing up, but not in the revolving door.
    Not a cloud in the sky, not a soul in the street, not a plan in my head. Good night.
    The moles have asked whether it is dark yet. It is, friends.
    Everybody home, please. Already, tortoises? An example to us all.
    Early to bed! A tired voter might tick just anybody.
    I have had my warm milk and can face anything. Wake me when it is over.
    Possums, is that sleep or the other thing? Never mind. Carry on.
    Hush! Do you hear that? Nor do I. Most suspicious.
    The early bird has gone to bed. The worm has asked for police protection.
    Kangaroos, check your pockets. All children accounted for? Then lights out.
    Crickets, you may begin. It is not a comment on my speech.
    I shall be at my desk all night. It has a very soft drawer.
    Camels, it is never going to work on your backs. Let it go.
    The octopus has asked me to tuck him in. Expect me at dawn.
    Hamsters, empty your cheeks. You will get it all back in the morning.
    The sun has gone down, on time and within budget.
    They say that all cats are grey in the dark. Slander. I am golden throughout.
    The sloths wish you all a good morning. Yesterday’s.
    Woodpeckers, no home improvements after eleven!
    Flamingos, one leg up and off to sleep. One leg, I said!
    If anything happens, ring me at any hour. I have unplugged it.
    We shall resume when the cows come home. They say about seven.

# A morning when nobody was expelled. He does not know why, and there may have been an arrest.
mafia-says-quiet =
    I counted tails and got the right answer. Then I did it again, for pleasure.
    The morning train left empty. The driver is hurt, and I am delighted.
    I take full credit. I slept very responsibly.
    And I had such a moving farewell speech ready! Never mind, it will keep.
    Print the posters: “Vote Lionheart. Wake Up in Your Own Bed.”
    I have no idea why, so I shall be calling it a strategy.
    The press is desperate. Page two is an interview with a turnip.
    The list of departures is one coffee ring. I am having it framed.
    The suitcase shop reports a slump. Long may it slump!
    Medals all round, as soon as somebody tells me what for.
    The station porters played dominoes until dawn. Now that is public service.
    I knocked on wood. A woodpecker answered, and he is thrilled too.
    Good morning! And for once that is not just a campaign slogan.
    We ordered breakfast expecting losses, so somebody gets no bun. It will not be me.
    A morning like this should be a public holiday. I have thought of someone to name it after.
    Suspiciously good news. This is usually when somebody asks me for money.

# Two or more leave at once. They may be of any side.
mafia-says-several =
    There is a queue at the station. When I promised to fill the trains, I meant something else.
    I asked for a short report. It says “continued overleaf”.
    At this rate I really shall know every voter by name.
    They are adding a carriage to the train. My approval rating is leaving in it.
    I had to wave goodbye with both paws. It looked like surrender.
    Suitcases are now sold in multipacks. This is not the growth I had in mind.
    One farewell speech will have to do for all. Insert your own names.
    On the bright side, I have solved the traffic. That concludes the bright side.
    Half my mane has gone grey. I am told it looks statesmanlike, which helps a little.
    They qualified for the group fare. City Hall thinks of everything.

# A morning with an arrest.
mafia-says-arrest =
    And the cells have a new guest. Breakfast is included. Checkout is not.
    So the pawcuffs do work! And they called it wasteful spending.
    I led the arrest personally, from my bed.
    The cell has a view of my statue. We find it speeds up remorse.
    An arrest! Fetch the photographer. No, point it at me.
