### The mayor's lines for one who leaves. See day_and_night.ftl.
###
### left-ROLE must suit any expulsion, by day or night, and never hints at who did it or how.
### voted-ROLE, if there is one, comes first after a vote; left-ROLE-changed, for a role that has
### become another. "hidden" stands for a role that is not shown. left-anyone serves a role that has
### no pool, or whose pool this game has used up. $name is the player.

mafia-says-left-citizen =
    There goes { $name }, and with that suitcase goes my safest vote.
    Paid every tax, wiped every paw. They do not make citizens like that any more.
    { $name } leaves us a cactus and a note: “Water as often as the mayor keeps a promise.”
    Another “To let” sign. I shall tell the press that I am creating housing.
    { $name } has taken the carrot cake recipe. We were prepared for anything but this.
    The choir has lost its top note. I shall have to sing it. You have brought this on yourselves.
    { $name } left with the library’s copy of my memoirs. My only reader!
    No badge, no powers, just a clear conscience. It barely fitted in the suitcase.
    Do write, { $name }! Even complaints. I shall miss not reading them.
    There is no such thing as a spare citizen. I have been through the electoral roll twice.
    { $name } leaves without ever seeing that pothole fixed. It was next on my list!
    I shall name an alley after this fine citizen. The avenues are all named after me.
    { $name } has freed up a parking space. Shame on you, I can see who is running.
    The whole street is in mourning. It had one ladder, and the ladder has left.
    { $name } is off to Grandma’s in the country. We expect jam.
    You mind your own business, you bite nobody, and what do you get? A seat facing backwards.
    { $name } is waving from the train. No, no, I just have some mane in my eye.
    The ice cream queue is one tail shorter, and I cannot even enjoy it.
    { $name } was the only one who knew the wi-fi password. The city takes up reading.
    Who will start the clapping at my speeches now? I am serious. I need a volunteer.
    { $name } is hereby given the freedom of the city, to be enjoyed from outside it.
    An ordinary citizen, you say. Then who fed the sparrows all winter? They are already asking.
    { $name } is gone, and nobody else on that street knows which day is bin day.
    The window opposite City Hall is dark. Whom shall I practise my waving on?
    { $name } has packed a flask, a blanket and a grudge. All three should last the journey.
    The quiz team has lost the one who knew things. It still has me.
    { $name }, I shall look after your swimming pass. Daily, from two to four.
    The police file is one page long and says “returned a wallet”. What a loss!
    { $name } departs with a gift from the city: a fridge magnet of me. No need for thanks.
    The neighbourhood chat has fallen silent. Who will ask what that noise was?
    { $name } leaves with one episode to go. Anyone who posts the ending will be fined.
    A vegetable patch stands unguarded today. Rabbits, I can see your ears.
    { $name } has left the gas off, the plants watered and the mayor in pieces.
    Somebody used to like all my posts. Now I know who.
    { $name } has left the keys with the neighbours. They are termites, so I promise nothing about the door.
    We have lost the only resident who understood the recycling.
    Come back, { $name }! I was just about to start keeping my promises.
    A pillar of the community. I do hope that it was not a load-bearing one.
    { $name } is taking the bagpipes too. The street is grieving, but well rested.
    I offered the key to the city as a leaving present. I am told that was tactless.
    { $name } is off for a change of air. What is wrong with ours? I approved it myself!
    We had such good talks. That is, I talked, and there was nodding. A gifted conversationalist.
    { $name } leaves one stamp short of a free coffee. Is there no justice?
    Where is the postman to take Better Burrows Monthly now? My office, for safe keeping.

mafia-says-voted-citizen =
    A small mistake. Let the record show that I did not vote.
    How awkward. City Hall will send a card, and you will get the bill.
    A miss! And somebody here is trying very hard not to wag.
    Forgive us, { $name }. You looked so honest that it seemed suspicious.
    A search has turned up slippers and half a scarf. Splendid work, everyone.
    The people have spoken. I do wish they had thought first.
    { $name } leaves with a clear conscience. We shall make do with ours.
    Congratulations. The city is now safe from a jigsaw enthusiast.
    I knew at once that it was a mistake. That is, I know now, at once.
    No hard feelings, { $name }? Ah. Quite hard, I see.
    I shall put this down as a drill. A very realistic one.
    Your noses have let you down. I am declaring a citywide head cold.
    That was one of my voters. I am not angry, I am recounting.
    { $name } has won the right to say “I told you so” for life.
    Wrong tree, everyone. Lovely barking, though.
    One suspect fewer! It is a thorough method, if rather an expensive one.
    { $name } is innocent. One day we shall learn to check that before the station.
    Band, cancel the fanfare. Do you know anything sheepish?
    The chief evidence was a shifty look. There was a wasp.
    We have opened the suspicious sack. Potatoes. Thank you all for coming.
    { $name }, the town takes it all back. The railway, sadly, does not.
    If anyone asks, I was opening a playground at the time.
    The goats have asked me to stop calling this sort of thing scapegoating.
    Good news: the alibi checks out! Bad news: so has its owner.
    The good news is that the system works. The bad news is how.
    Think of it as a holiday, { $name }, from a grateful city.
    A character reference has just come in: “Would not hurt a fly.” It is signed by the fly.
    Let us call that a rehearsal. A pity that nobody told the train.
    { $name } is looking at us from the window. Everybody study your paws.
    A wild goose chase, and the goose would like it known that she was not involved.

mafia-says-left-bandit =
    { $name } moves out, and suddenly everybody’s bicycle turns up.
    The bandit has taken the train. Somebody make sure that we get it back.
    One bandit fewer. I do not know the details, but I accept the credit.
    { $name } leaves with three suitcases. I believe two of them are mine.
    We have kept the wolf from the door. By some forty miles.
    Forty black balaclavas in one flat. And I gave that knitting club a grant.
    { $name } is stepping back from crime to spend more time with the countryside.
    I saw the bandit off myself. I wanted to be sure.

mafia-says-voted-bandit =
    Splendid work! Naturally, I suspected it all along.
    Got one! Call the press. This is my good side, and so is the other.
    What noses! You all belong in the police academy.
    Off you go, { $name }. Leave the teaspoons from my garden party at the gate.
    A bandit! Ice cream on City Hall! One each. One between two.
    We were photographed together! Cut me out of it. No, wait, keep me.
    The sheep’s clothing may be handed in at the cloakroom.
    { $name } says that the crowbar is for opening jam. Have a lovely trip!
    Caught red-pawed! Not you, foxes, yours are meant to look like that.
    Bravo! See what happens when you listen to your mayor? I am sure I said something.
    { $name } is off to learn an honest trade. Anything but politics, please.
    Somebody cried wolf, and there was one! This changes everything.
    The form did say “Occupation: night removals”. We really should read those.
    Such an honest face, { $name }! May I borrow it for the campaign?
    Justice has been done, and at no cost to the budget. My two favourite things.
    This day will go down in history. I have rung them and arranged it.

mafia-says-left-hidden =
    { $name } leaves in dark glasses, collar up. Make of that what you will.
    I have two speeches, “A Sad Loss” and “Good Riddance”. I shall read alternate lines.
    The file is sealed. I held it up to the light, and learned that I need a new bulb.
    { $name } takes a secret along. The railway has charged it as excess baggage.
    Do we mourn or celebrate? To be safe, I am eating cake sadly.
    Under “Role” there is an ink blot. That is the last time I hire a squid.
    { $name } has left a note: “All will be revealed.” I do hate a cliffhanger.
    The pawprints on the platform have been neatly swept. Guilt, or good manners?
    The flag is at half mast. Or half raised. We shall see.
    { $name } has left no forwarding address, no role and no tip.
    We X-rayed the suitcase. It contains a smaller suitcase.
    “Kept to themselves,” say the neighbours. They say that of saints and villains alike.
    { $name } is a riddle, and I have staff for the easy crossword.
    I have ordered a plaque. The wording is in pencil.
    I asked the parrot next door who that really was. He wants a lawyer.
    { $name } vanishes into the fog. That is municipal fog, and I want it back.
    { $name } is travelling incognito. The luggage label saying “Incognito” rather spoils it.
    I tried a daisy: one of us, one of them… A goat finished it before I did.
    In the wardrobe we found a halo and a crowbar. Both were hired for a party.
    We shall miss you, { $name }! Or not. You will be notified.
    As mayor I naturally know all about it. No follow-up questions, please.
    The bloodhound has been over the platform, and says that it is complicated.
    { $name } leaves the stage still masked. The raccoons are on their feet.
    The lab has examined the pawprints. They are definitely paws.
    { $name } has gone, with the best page of the passport glued shut.
    The city astrologer has got to the bottom of it: a Capricorn.
    We found a diary, all in chicken scratch. The chicken cannot read it either.
    { $name }, blink twice if you were on our side! Too late, the window has steamed up.
    Half the platform is weeping. The other half is checking its wallets.
    The paper will run a portrait. So far the artist has done the frame.
    { $name } leaves so many questions that we are opening an information desk.
    The cab driver says his fare never spoke. Then again, he never stopped.
    We cracked the safe. Inside was a note: “Nosy.”
    { $name } bought a one-way ticket, and will not even say which way.
    The magpie knows the whole story. She has told me three of them.
    I asked for a character reference. It says, “Quite a character.”
    { $name } melts into the morning mist. I must try that at the budget meeting.
    Hero or villain? The history books will leave a gap, and the children can colour it in.
    A hat and a coat were left on the peg. We are questioning them separately.
    { $name } is travelling under a false name. Mine. And getting my discount!
    The station cameras caught everything. Everything behind a giraffe.
    The goldfish saw it all. That was more than three seconds ago.
    { $name } has returned the keys, the library books and the casserole dish. All but the role.
    The landlady says that she knew all along. She will not say what.
    We took the nameplate off the door. The one beneath says “Never You Mind”.
    { $name } waves goodbye. In gloves, you will notice.

mafia-says-voted-hidden =
    I hope you know what you are doing. One of us should.
    If you were right, it was my idea. If not, it was the will of the people.
    { $name } is smiling oddly from the train. I do not like it. Or do I?
    Who was that? No comment. How nice to mean it for once.
    Do not open the lemonade yet. Do not put it away, either.
    A shot in the dark! The moles say that it is the only way to work.
    { $name }: our deepest apologies, or serves you right. Delete as appropriate.
    The answer is at the back of the book. I looked, and a goat has had it.
    The cat is staying in the bag. It is a figure of speech, madam, sit down.
    I have signed your medals and your reprimands. We shall see which go in the post.
    The thing is to look confident. It has got me through a whole term.
    { $name } is gone, and we are all a little wiser. No, I tell a lie.
    The file has gone to the archive. The archivist is a snail, so do not wait up.
    Let us all look as if we meant that. Everybody? Very good.
    We have a verdict and a suitcase. All that we lack is the faintest idea.
    { $name } shrugs. Experts are divided on whether it was a guilty shrug.
    That was pin the tail on the donkey, and the donkey is not saying.
    My gut says that you were right. It also told me to try a perm.
    The band wants to know what to play. Something noncommittal, please.
    Nothing personal, { $name }. We do not even know who you are.
    I have ordered fireworks. If need be, they were distress flares.
    { $name } leaves with tail held high. So do the innocent, and the shameless.
    Congratulations on something. Details to follow.
    The answer is in an envelope at the notary’s. The notary is hibernating.
    Some of you look pleased. I wish I knew whether that was good.
    { $name }, kindly fill in our exit survey. Oh, “Role” is optional…
    I put the odds that you were right at “hmm”.
    I have a glad face and a grave one for the press. Shoot me in profile.
    We threw a shoe into the fog, and someone said “ow”. It is a start.
    { $name } says that we shall be sorry. I am a politician: I never am.
    I am keeping score in my head. There is plenty of room.
    That was bold. I am saving the word “wise” for later.
    History will be our judge. I have sent her some chocolates.
    { $name } slams the door. You cannot tell a role by the slam; we have tried.
    Minute it as “steps were taken”. We can fill in the direction afterwards.
    The lie detector reads “sunny spells”. I fear that we have bought a barometer.
    One unknown fewer in the equation. If only I had stayed for maths.
    { $name } takes the answer, and leaves us the washing-up.
    You are all looking at me as if I knew. It is lovely. Do go on.
    The raffle ticket is bought. The draw is at the end of the game.
    A round of loud but cautious applause.
    { $name }, if this was a mistake, complain in person. Residents only.

mafia-says-left-anyone =
    { $name } is leaving, and the city will never be the same. We have to repaint the population sign.
    A suitcase, a whistle, a waving handkerchief. The handkerchief is city property.
    Safe travels, { $name }! May I interest you in a postal vote?
    Quite a character. Rather like me, but with luggage.
    I hear that the tea trolley has already been round. At least something runs on time.
    { $name } is a tourist now. They say there is life out there, but who is its mayor?
    I am crossing a name out of the phone book. In pencil: I am sentimental.
    I said a few words on the platform. The train was held for forty minutes.

## The police

mafia-says-left-judy =
    Judy is leaving. On her way out she ticketed the train for waiting.
    Judy, this city can never repay you. Do you take carrots?
    How still it is without Judy. So that is what the blur was.
    Judy has handed in her badge and a 200-page report. With tabs. We did not deserve her.
    Judy has two hundred relatives, and every one of them has my number.

mafia-says-left-bogo =
    Chief Bogo has left by the city gate. It was shut, but he did not notice.
    Bogo’s parting word was “Hmph”. I had no idea that he felt so deeply.
    With the Chief gone, who will look at me as if I were a parking offence?
    Bogo has handed in his cap. It will suit anyone who wants two holes in a cap.
    The Chief has gone. The morning briefing is still sitting up straight, just in case.

mafia-says-left-clawhauser =
    Clawhauser is leaving. The doughnut shop has called in the receivers.
    All we have left of Clawhauser is a mug and a trail of sprinkles to the station.
    Clawhauser hugged everybody goodbye. The ribs will mend, but the heart…
    The cheetah is the fastest animal on land. Clawhauser very nearly missed the train.
    Without Clawhauser, nobody answers the front desk. On the other paw, my cake has lasted all day.

mafia-says-left-mchorn =
    McHorn has boarded. The carriage sank six inches, and so did my heart.
    Officer McHorn never asked questions. Even now it was only “Which platform?”
    With McHorn gone, we shall have to find out how doors open.
    Thick-skinned, they call rhinos. McHorn gave one sniff and my chandelier came down.
    McHorn has left his post. It is a bit bent, but still standing.

## Celebrities

mafia-says-left-flash =
    Flash is leaving. If you want to say goodbye, he will be in the doorway until Thursday.
    Flash has begun his farewell speech. So far we have “Good…”.
    Flash has left his desk. The queue has noticed no difference.
    It all happened too fast for Flash. He will be shocked around lunchtime tomorrow.
    Flash has promised to write. I am leaving the letter to my grandchildren.

mafia-says-left-bellwether =
    Bellwether is leaving. Does anyone know where we keep the stamp? Or my office?
    Without Bellwether I shall have to read things before I sign them.
    Bellwether had such a way of helping people vote. And I thought it was my charm.
    Bellwether has left me a list. Item one: “Learn my name.”
    City Hall is chilly without Bellwether. Well, she was pure wool.

mafia-says-left-nick =
    Nick is leaving. He has sold his ticket twice already, once to me.
    So the fox was on our side! I always said so. Where is my watch?
    Nick played a crook so well that I am still counting my change.
    Wilde has gone, sweeping his tracks with his tail. That street has never been so clean.
    Nick shook my paw goodbye. I now seem to own a beach hut in Tundratown.

mafia-says-left-yax =
    Yax is travelling light. Very light. Will somebody get him a towel!
    Yax says that exile is, like, a journey. The flies have gone with him.
    Yax calls it a gift from the universe. Let us take a deep breath. Further from his mat.
    Yax says that he is still with us on the astral plane. Can one vote from there?
    With Yax gone, the city’s chakras are closed until further notice.

mafia-says-left-mr_big =
    Mr. Big is leaving: thirty feet of limousine, and a suitcase like a thimble.
    Mr. Big has had an offer that he could not refuse. It is a window seat.
    A giant of the underworld! Mind your feet, he is still on the platform.
    Mr. Big? Never met him. I was merely passing his daughter’s wedding, with a speech.
    Mr. Big says that he is disappointed in us. I may skip Tundratown for a year or two.

## Guests

mafia-says-left-owl =
    The Owl is leaving. I broke it to her myself. She said “Who?” and we went round again.
    The Owl left without looking back, and she of all birds could have.
    Who will keep a guest talking until dawn now? I could, but I need my sleep.
    The Owl says that she does not give a hoot. I distinctly heard one.

mafia-says-left-bear =
    The Bear is leaving. Whom am I to be brave behind?
    The Bear shook my paw goodbye. I shall be signing things with the other one.
    The bees claim to be glad that the Bear has gone, but the honey tastes of tears.
    The Bear said “Wake me in spring” and took up the whole compartment.

mafia-says-left-cat =
    The Cat has gone out, after half an hour of standing in the doorway.
    The Cat says that she was leaving anyway. Then she looked at me and pushed my cup off the desk.
    The Cat has packed nothing. She is sitting in the suitcase.
    Farewell, Cat! We are family, you know. I am the large-print edition.

mafia-says-left-bat =
    The Bat is off. She says that this town has everything upside down. She can talk!
    The Bat has moved out. To let: charming ceiling, close to the shops.
    Without the Bat, who will know who visits whom? The curtain-twitchers cannot cope.
    The Bat told us just what she thinks of us. Luckily, only the dogs could hear.

mafia-says-left-cadet =
    The Cadet is leaving. I shall sign his work experience form. It was certainly an experience.
    We told the Cadet that he was going out, and he fetched his lead. I need a moment.
    With the Cadet gone, the police have learned that coffee does not simply appear.
    The Cadet left with his head out of the window. Who was a good officer? He was.

mafia-says-left-skunk =
    The Skunk is leaving, but something of him will always be with us. Open a window.
    The Skunk has been given a private carriage. The other passengers had a whip-round.
    Not a dry eye on the platform. The Skunk thinks that it is emotion. Nobody tell him.
    I asked the Skunk not to make a stink about it. A poor choice of words.

mafia-says-left-chameleon =
    The Chameleon has left. Probably. Give the wallpaper a poke, would you?
    The Chameleon leaves in his true colours. He would never have made it in politics.
    I waved the Chameleon off for half an hour. It turned out to be a fire bucket.
    The Chameleon left with one eye on us and one on the timetable. I do that with you and the polls.

mafia-says-left-chameleon-changed =
    So the Chameleon changed sides! I have only seen it done faster on the city council.
    I did tell the Chameleon that black was not his colour.
    The Chameleon joined the gang and did not even blush. And he is so good at it.

mafia-says-left-snake =
    The Snake is leaving. Her defence did not have a leg to stand on.
    The Snake says that she had no hand in anything. It is hard to argue.
    The Snake left her skin in my waiting room. It has been offered tea twice.
    The Snake tried to wriggle out of it. It took three of us to untie her.

mafia-says-left-crow =
    The Crow is leaving by the shortest route. You know the one.
    The Crow kept a file on everybody. I should like mine back: it has a very good photograph.
    We asked the Crow for a parting song, and that is how the city got its cheese back.
    The Crow’s nest was full of secrets and my cufflinks. I am upset about the cufflinks.

mafia-says-left-tiger =
    So that is who roared at night! He told me it was snoring.
    The Tiger is leaving. One big cat is enough for this city.
    The striped suspect has been found. The zebras may go, with our apologies.
    The Tiger worked alone, at night, with no expenses. A villain, but what an example to my staff!
    Goodbye, Tiger. Never trust a big cat who cannot grow a mane.

# He has lost: he wins only if he is voted out.
mafia-says-left-peacock =
    The Peacock dreamed of a grand exit, and never even got his tail up.
    The Peacock is livid. Out of town, and not even by popular demand!
    With the Peacock gone, I am once more the best-looking animal here. So sad.
    The Peacock wants a retake. He had rehearsed a completely different scene.

mafia-says-voted-peacock =
    We have been had: it is just what the Peacock wanted. He is signing autographs.
    What an exit, and what a tail! It took three tries to shut the carriage door.
    The Peacock got your votes and is blissfully happy. I know the feeling.
    The Peacock takes a bow. Do not clap, or he will do an encore.
