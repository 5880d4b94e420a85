### The mayor's lines for a vote, a turn of the game and its result. See day_and_night.ftl.

# Someone is voted out by one vote, or by a vote that counted twice.
mafia-says-close =
    By a whisker! That is what I call a mandate when it happens to me.
    We counted three times: on paws, on claws and on hooves.
    And they say that one vote never changes anything.
    A hair the other way, and that suitcase would still be in the attic.
    A photo finish! I am in the photo, naturally.
    I chewed through a municipal pencil during that count.
    Neck and neck, and I say that as a friend of the giraffes.
    The town is split down the middle. May I say that I adore both halves.
    The tellers have asked for a lie-down.
    You could not get a flea between those numbers. One has tried.

# Most of the town votes for one name, though maybe not all of it.
mafia-says-landslide =
    Such unity! Do hold on to that feeling until polling day.
    All those votes for one candidate. I am trying not to be jealous.
    So many paws went up that we had to put the lights on.
    We have not agreed like this since the motion to abolish Mondays.
    We did not count the ballots. We weighed them.
    What teamwork! Where were you all on litter-picking day?
    A hippo had to sit on the ballot box to close it.
    I have always admired the herd instinct. Professionally.
    That was a stampede with paperwork.
    The teller did not even put on her glasses.

# A tie, to be followed by a second vote.
mafia-says-runoff =
    Encore! I do love an election that I cannot lose.
    Nobody leaves. The buffet stays shut until you decide.
    I would toss a coin, but my face is on it and might get scratched.
    Once more. Turn your ballots over: the backs are perfectly good.
    Smile, candidates. Take it from me, it works better than innocence.

# Nobody is voted out: after a tie; a candidate is let stay; nobody voted for anyone.
mafia-says-stay-tie =
    A tie! And me without a matching handkerchief.
    Perfectly balanced. I must show this to whoever does the budget.
    A fine tug of war. The rope is unharmed, and everybody is tired.
    I could give a casting vote, but I need all of you to like me.
    The scales of justice have stopped dead. I gave them a tap, and no, they are not stuck.
    Even my birthday cake was never divided so fairly.
    One suitcase, and no agreement on whose. I shall keep my sandwiches in it for now.
    Nose and nose! The horses are thrilled. Justice, less so.
    You have agreed to disagree. I shall announce it as an agreement.

mafia-says-stay-spared =
    You may unpack. I would not put the suitcase anywhere high, though.
    False alarm! Somebody tell the band at the station.
    The ticket will be refunded, less City Hall’s handling fee.
    What a forgiving town. Do remember that when my expenses come out.
    And I had my waving handkerchief all ironed.
    Let off with a promise to be good. It has always worked for me.

mafia-says-stay-nobody =
    The ballot box holds one toffee wrapper. We shall not be expelling it.
    Not one vote against anybody. You have been too well brought up.
    Just do not try this at my election.
    Raising a paw is excellent exercise, you know.
    The tellers thank you for the afternoon off.
    The ballot box has nodded off.
    I quite understand: one hates to upset anybody. It is my whole programme.
    Not a mark on the ballots! I shall see if the printer takes returns.

# Any of those three, once its own pool is used up.
mafia-says-stay =
    Nothing decided. It is just like being at City Hall.
    Very well, let us sleep on it. I do my best work that way.
    The talks were warm, frank and entirely useless.
    I shall file this under Pending. It is a large room.

# A morning when one wrong vote may lose the game.
mafia-says-last-stand =
    Our backs are to the wall, and it is the one with my mural. One more mistake could cost us the city.
    Think hard today: there may be no second try. I have already bubble-wrapped my portrait.
    The next miss could be our last. I am perfectly calm. The mane shakes by itself.
    The city hangs by a hair, and it is one of mine. Choose carefully.
    This may be the deciding day. I have written two speeches, and you would not enjoy the second.
    We seem to be out of room for error. I even looked in the reserve fund.
    Every vote counts now. I say that every year, but today it is true.

# After that, an enemy leaves and the game goes on.
mafia-says-comeback =
    And they had written us off! Hang my portrait back up.
    Back from the brink! I am unpacking the office fern.
    The town fights back! I never doubted it. I was under the desk looking for a cufflink.
    We are not done yet! It is too soon to cheer, but my appetite has returned.
    What a turnaround! Please regard my resignation as a first draft.
    There is life in the old town yet! Stay sharp: I have only breathed halfway out.

## The result: won-SIDE. A side may also have won-SIDE-flawless (it had several members and lost
## none), won-SIDE-alone (it lost all but one) and won-SIDE-comeback (after the town's last stand).

mafia-says-won-town =
    Zootopia sleeps soundly again. Medals for you, a statue for me.
    I always believed in you, dear voters! It says so in both versions of this speech.
    Case closed. There will be a concert in the square. Relax, I am not singing.
    The city is saved! To learn how I did it, order my memoirs.
    You may leave your doors unlocked again. Not your bins. We still have raccoons.
    I am so proud that I could weep. Is the photographer ready? I weep.

mafia-says-won-town-flawless =
    Not one honest animal lost! I am adding that to my last manifesto.
    Spotless, with apologies to the leopards. I would hire you all, but I fear the competition.
    A clean sweep! And I had bought the apology cards in bulk.
    Without a single loss! The textbooks will call it the Lionheart Manoeuvre.

mafia-says-won-town-comeback =
    Right on the edge, and we held! I am keeping these grey hairs as a souvenir.
    In the very nick of time! I had already handed in my keys. Who did I hand them to?
    What a finish! Next time, I beg you, win boringly.
    You caught this city by the tip of its tail. Ice cream for all, and a chair for me.
    One step from disaster, and now one step from the buffet. After me!

mafia-says-won-criminals =
    The city is in the mafia’s paws. I had better pack. The hairbrushes will follow by freight.
    The key to City Hall is under the mat. The fern is watered on Wednesdays.
    And I gave that face a Good Neighbour award!
    The mafia runs Zootopia now. Would it have an opening for an experienced lion?
    Please do not call it a defeat. It is an unscheduled change of management.
    The mafia has won. I ask only that it spare my statue. The pigeons have nowhere else.
    I retire to write my memoirs. Chapter one: “I Did Warn You.”

mafia-says-won-criminals-flawless =
    The gang did not lose a single member. I cannot say that of my own staff.
    They even stood together in the town photograph, and we said how sweet.
    We threw out none of them! We held doors open for them.
    The whole gang is in my office, choosing curtains.

mafia-says-won-criminals-alone =
    The gang was down to one tail, and it wagged the whole city.
    We got all but one. I am told that we cannot round up.
    A comeback, single-pawed! I am appalled, and I need a campaign manager.
    And I had ordered a cake saying “Mafia Beaten”. I shall have to eat my words.

mafia-says-won-tiger =
    While you all suspected each other, the Tiger was adjusting my chair.
    Zootopia has become very quiet, and very striped.
    One against all, and the city is his. I take off my mane to him.
    We seem to have a new mayor. At least it stays in the cat family.
    Well, nobody can say that he did not earn his stripes.

## A draw, or a game that was stopped or abandoned.

mafia-says-no-winner =
    The investigation is off. My report will say “paused while ahead”.
    The medals go back in the cupboard. I may keep one out, to air it.
    Case closed, for want of an ending.
    I had a speech ready for the winners. The fern can have it.
    It is the taking part that counts. Mine especially.
    Last one out, turn off the lights. They are on the rates.
