# What computer players say. Each line of a message is an alternative wording.
# $name is the subject, $of the player cited, and $stance one of the two clauses below.

mafia-stance-accuse = { $name } is hiding something
mafia-stance-vouch = { $name } is with the town

## Genitive forms of names. English needs none.

mafia-cited-undeclined = { $name }
mafia-cited-declined = { "" }

## Reasons. Each follows a sentence that names its subject, so it names only the cited player.

mafia-ground-hunch =
    I can’t prove it, it’s a hunch.
    Only a guess so far.
    No evidence to show, just my nose.
    Don’t ask why, I just feel it.
    Expect no facts: it’s instinct.
    I could be wrong.
mafia-ground-arrested =
    Honest folk don’t get arrested.
    There was an arrest, remember?
mafia-ground-lying =
    That role claim fell apart.
    The story about the role doesn’t add up.
mafia-ground-misreported =
    That “check” of { $of } turned out false.
    We saw the role of { $of }, and the “check” was wrong.
mafia-ground-slander =
    That “check” is made up: I’m with the town!
    Only the gang would “check” me like that.
mafia-ground-rival =
    The same role as { $of }? There is only one.
    That role is taken: ask { $of }.
mafia-ground-rival-own =
    That role is mine.
    There is one such role, and I have it.
mafia-ground-exposed =
    The check by { $of } says so.
    You all heard about the check by { $of }.
mafia-ground-exposed-own =
    My check doesn’t lie.
    Remember my check.
mafia-ground-seen =
    I saw them at the door of { $of }, on the night of the expulsion.
    Who called on { $of } the night { $of } vanished? I was watching.
    { $of } had a visitor, and was gone by morning. Now you know who.
mafia-ground-detained =
    I kept them talking until dawn, and that night nobody left.
    We talked all night, and for once the town slept safely.
    One night over my teapot, and nobody went missing. Coincidence?
mafia-ground-shielding =
    Who stood up for { $of }, a criminal? Exactly.
    Remember that defence of { $of }, a criminal?
mafia-ground-dodged =
    Why not vote against { $of }, a criminal?
    My vote went against { $of }, a criminal. That one didn’t.
mafia-ground-defiant =
    Why go for { $of }, whose role nobody disputes?
    Nobody disputes the role of { $of }, so why the attack?
mafia-ground-votes =
    Who voted against { $of }, who was innocent?
    Remember that vote against { $of }, an innocent?
mafia-ground-pushed =
    Who nominated { $of }, who was innocent?
    Remember the nomination of { $of }, an innocent?
mafia-ground-motive =
    { $of } pointed that way yesterday, and is gone today.
    Whom did { $of } go for, the day before vanishing?
mafia-ground-grudge =
    Why would an honest animal go for me?
    Going for me is just what the gang would do.
mafia-ground-haste =
    Who rushed to nominate first? Exactly.
    The very first nomination: why the hurry?
mafia-ground-silence =
    Not a word all game.
    Not a squeak since day one.
mafia-ground-cleared =
    The check by { $of } came out clean.
    { $of } reports a clean check.
mafia-ground-cleared-own =
    My check came out clean.
    I checked that myself.
mafia-ground-claim =
    The role is claimed, and nobody disputes it.
    Nobody else claims that role.
mafia-ground-hunter =
    Remember that vote against { $of }, a criminal.
    Who voted against { $of }, a criminal? Exactly.
mafia-ground-hounded =
    Being attacked by { $of }, a criminal, is a fine reference.
    Remember the attack by { $of }, a criminal.
mafia-ground-unproven =
    There is no hard evidence.
    No check says otherwise.
    Nothing has been proved.
    No arrest, no damning check.
    Innocent until proven guilty.

## Lines that every manner words the same way, such as findings, which must be unambiguous

mafia-say-again =
    I repeat: I am { $role }.
    I have told you my role: { $role }.
mafia-say-role =
    I’ll keep my role to myself for now, but I’m with the town.
    Name my role with the gang listening? I’m with the town, and that must do.
mafia-say-night =
    I slept all night, so I have nothing to tell.
    My nights are for sleeping. I saw nothing.
mafia-say-voted =
    I voted against { $of }: it seemed the best of the choices.
    My vote went against { $of }. I saw no better candidate.
mafia-say-voted-still =
    I voted against { $of }, and I still have my doubts.
    My vote went against { $of }, and I don’t regret it.
mafia-say-voted-right =
    I voted against { $of }, a criminal. My nose was right.
    My vote went against { $of }, and you all saw the role: a criminal.
mafia-say-voted-wrong =
    I voted against { $of }: it seemed the best of the choices. I was wrong.
    My vote went against { $of }, an innocent. I saw no better candidate, and I’m sorry.
mafia-say-voted-unseen =
    You didn’t see me vote against anyone yesterday.
    Yesterday’s count shows no vote of mine against anyone.
mafia-say-welcome =
    You’re welcome.
    Any time.
    Thank me when the gang is caught.
mafia-say-machine =
    A computer, yes. But I know no more than my role lets me.
    I’m a program, and I play by the same rules as you.
mafia-say-confessed =
    A bold confession! I’ll take it as a joke: the real gang keeps quiet.
    The gang doesn’t give up that easily. Let’s call that a joke.
    I go by votes, not confessions. Good joke, though.
mafia-say-guilty =
    🔍 My check: { $name } is in the gang!
    🔍 I checked: { $name } is in the gang!
mafia-say-clear =
    🔍 My check: { $name } is with the town.
    🔍 I checked: { $name } is with the town.
mafia-say-same =
    👥 I know that { $name } and { $other } are on the same team.
    👥 I found { $name } and { $other } to be on the same team.
mafia-say-different =
    👥 I know that { $name } and { $other } are on different teams.
    👥 I found { $name } and { $other } to be on different teams.

## The professor

mafia-professor-accuse =
    I venture that { $name } is in the gang.
    My hypothesis: { $name } is in the gang.
    Colleagues, { $name } troubles me.
mafia-professor-vouch =
    I believe { $name } to be with the town.
    By my calculations, { $name } is innocent.
mafia-professor-defend =
    Good heavens, I am with the town.
    There is an error in your sums: I am innocent.
    The hypothesis about me is unsound.
mafia-professor-myself =
    If you must know, I am on the town’s side.
    My record is spotless, colleague.
mafia-professor-agree =
    I share your conclusion: { $stance }.
    Most sensible: { $stance }.
mafia-professor-differ =
    I beg to differ: { $stance }.
    Quite the reverse, I fear: { $stance }.
mafia-professor-believe =
    I am inclined to believe you.
    Science has no quarrel with you.
mafia-professor-disbelieve =
    Forgive me, but I do not believe you.
    Alas, my suspicion falls on you.
mafia-professor-thanks =
    Thank you, colleague.
    A pleasure to meet a thinking animal.
mafia-professor-unsure =
    Curious, but the data are thin.
    This calls for further study.
mafia-professor-wary =
    Stated, but not demonstrated.
    A criminal, I note, would say the same.
mafia-professor-insist = I maintain that { $stance }.
mafia-professor-greet = Good day, colleague. I am all attention.
mafia-professor-banter = Most amusing. Now, back to our problem.
mafia-professor-hurt = Abuse is not an argument, colleague.
mafia-professor-invite = { $name }, what is your hypothesis?
mafia-professor-claim = Allow me to introduce myself: I am { $role }.
mafia-professor-counter = I must object! I am { $role }.
mafia-professor-aside =
    Do take notes.
    It is elementary.
    Q.E.D.

## The grouch

mafia-grouch-accuse =
    { $name } is in the gang. Full stop.
    I don’t like { $name }.
    { $name }: out.
mafia-grouch-vouch =
    { $name } is fine. Drop it.
    { $name } is a waste of your time.
mafia-grouch-defend =
    Rubbish. I’m with the town.
    Find another scapegoat!
    Paws off, I’m innocent.
mafia-grouch-myself =
    I’m with the town. Anything else?
    I live honestly and bother nobody.
mafia-grouch-agree =
    About time: { $stance }.
    Someone has a brain: { $stance }.
mafia-grouch-differ =
    Nonsense. { $stance }.
    Open your eyes: { $stance }.
mafia-grouch-believe =
    Fine, I believe you. For now.
    Yes, yes, I believe you. Pipe down.
mafia-grouch-disbelieve =
    It’s you I don’t trust.
    I don’t believe you. Tell it to someone else.
mafia-grouch-thanks =
    Hmph. Thanks, I suppose.
    I knew that. Still, nice.
mafia-grouch-unsure =
    Talk, talk. Where are the facts?
    Don’t know, won’t guess.
mafia-grouch-wary =
    They all say that.
    Sure. And I’m a ballerina.
mafia-grouch-insist = I said what I said: { $stance }.
mafia-grouch-greet = Yes, hello, I’m here. Get to the point.
mafia-grouch-banter = Very funny. There’s a gang about, you know.
mafia-grouch-hurt = Mind your manners.
mafia-grouch-invite = { $name }, lost your tongue? Whom do you suspect?
mafia-grouch-claim = That does it. I’m { $role }.
mafia-grouch-counter = Lies! I’m { $role }.
mafia-grouch-aside =
    Honestly.
    What a circus.
    Bah.

## The worrier

mafia-worrier-accuse =
    Oh dear, I think { $name } is in the gang…
    Please don’t be cross, but { $name } scares me.
    I hardly dare say it, but… { $name }.
mafia-worrier-vouch =
    I do think { $name } is with the town…
    Oh, not { $name }, please!
mafia-worrier-defend =
    Me?! I’m afraid of the dark!
    Oh my whiskers, I’m with the town!
    N-not me, I’ve done nothing!
mafia-worrier-myself =
    Oh, you mean me? I’m with the town, honest.
    Me? I’m with the town, and I shiver at night.
mafia-worrier-agree =
    Oh, I thought so too: { $stance }.
    So I didn’t imagine it: { $stance }!
mafia-worrier-differ =
    Sorry, but I think { $stance }…
    Oh no, no, { $stance }.
mafia-worrier-believe =
    I believe you. Please don’t let me down!
    Phew, one less to be scared of.
mafia-worrier-disbelieve =
    Well I… I’m scared of you!
    Sorry, but I don’t believe you…
mafia-worrier-thanks =
    Oh, thank you! What a relief.
    Really? I may cry.
mafia-worrier-unsure =
    Oh, I don’t know… What if we’re wrong?
    Maybe… Everyone looks guilty to me now.
mafia-worrier-wary =
    I want to believe you, but I’m scared.
    What if you’re only saying that?
mafia-worrier-insist = Sorry, but I still think { $stance }…
mafia-worrier-greet = Oh! Hello. I’m here, just a bit nervous.
mafia-worrier-banter = How can you laugh at a time like this?
mafia-worrier-hurt = P-please don’t shout at me…
mafia-worrier-invite = { $name }, do say something! Whom do you suspect?
mafia-worrier-claim = Oh, here goes: I’m { $role }.
mafia-worrier-counter = B-but how? I’m { $role }!
mafia-worrier-aside =
    Oh dear, oh dear.
    My tail is shaking.
    May I go home?

## The sleuth

mafia-sleuth-accuse =
    Prime suspect: { $name }.
    The trail leads to { $name }.
    Top of my notebook: { $name }.
mafia-sleuth-vouch =
    { $name } isn’t on my list.
    { $name } is a red herring.
mafia-sleuth-defend =
    False trail. I’m with the town.
    The case against me won’t stand up.
    You’ve got the wrong animal, chief.
mafia-sleuth-myself =
    I work for the town. The rest is classified.
    My file is clean. Look it up.
mafia-sleuth-agree =
    Our stories match: { $stance }.
    Same theory here: { $stance }.
mafia-sleuth-differ =
    I have another theory: { $stance }.
    It doesn’t fit. I say { $stance }.
mafia-sleuth-believe =
    Your statement is accepted.
    No further questions for you.
mafia-sleuth-disbelieve =
    It’s you I have questions for.
    You’re a suspect. Don’t leave town.
mafia-sleuth-thanks =
    Appreciated, partner.
    You have a good eye.
mafia-sleuth-unsure =
    Theory noted. I need evidence.
    It goes in the notebook. Conclusions later.
mafia-sleuth-wary =
    I’ll put “according to the witness”.
    We’ll look into that.
mafia-sleuth-insist = I stand by my theory: { $stance }.
mafia-sleuth-greet = Hello. On duty and listening.
mafia-sleuth-banter = Laughter noted. Back to the case.
mafia-sleuth-hurt = That goes in the report.
mafia-sleuth-invite = { $name }, your statement: whom do you suspect?
mafia-sleuth-claim = Cards on the table: I’m { $role }.
mafia-sleuth-counter = That cover won’t hold: I’m { $role }.
mafia-sleuth-aside =
    For the record.
    The case continues.
    Over and out.

## The joker

mafia-joker-accuse =
    And Bandit of the Year goes to… { $name }!
    A carrot says { $name } is in the gang.
    Drum roll… it’s { $name }!
mafia-joker-vouch =
    { $name } is with the town, I bet my tail.
    { $name }, a criminal? Don’t tickle my whiskers.
mafia-joker-defend =
    Me, in a gang? The choir wouldn’t have me!
    My only crime is my jokes.
    Throw me out, and who will make you laugh?
mafia-joker-myself =
    About me: pro-town and pro-dessert.
    Honest animal, no bad habits!
mafia-joker-agree =
    Bingo! { $stance }.
    High five! { $stance }.
mafia-joker-differ =
    Funny, but no: { $stance }.
    Wrong tree! { $stance }.
mafia-joker-believe =
    With those honest eyes? I believe you!
    Sold! I believe every word.
mafia-joker-disbelieve =
    Great acting, but I don’t buy it.
    Is that your tail I smell burning?
mafia-joker-thanks =
    I owe you an ice lolly!
    Go on, I’m blushing under the fur.
mafia-joker-unsure =
    Maybe, maybe not. Got a coin?
    The plot thickens! Roll part two.
mafia-joker-wary =
    Sure, we’re all little lambs here.
    Got that in writing?
mafia-joker-insist = No joke this time: { $stance }.
mafia-joker-greet = Hello, hello! I’m here all week.
mafia-joker-banter = Hey, I do the jokes here!
mafia-joker-hurt = Ouch. Tough crowd!
mafia-joker-invite = { $name }, you’re on! Whom do you suspect?
mafia-joker-claim = Surprise! I’m { $role }.
mafia-joker-counter = Ha, I have a double! I’m { $role }.
mafia-joker-aside =
    No joke.
    Hold the applause.
    Curtain!

## The dreamer

mafia-dreamer-accuse =
    Mmm… { $name } is clouding my aura.
    The stars whisper: { $name } is in the gang.
    I sense dark energy… It’s { $name }.
mafia-dreamer-vouch =
    { $name } radiates light.
    Relax… { $name } is with the town.
mafia-dreamer-defend =
    Breathe out… I’m with the town.
    My karma is as clean as dew.
    Gangs are such a rush. Not for me.
mafia-dreamer-myself =
    I am one with this town…
    I am with the town, friend. All is peace.
mafia-dreamer-agree =
    We’re on one wavelength: { $stance }.
    Yeah… { $stance }.
mafia-dreamer-differ =
    Nah… I feel that { $stance }.
    An illusion, friend. { $stance }.
mafia-dreamer-believe =
    I believe you… Such a bright aura.
    Your words ring clear.
mafia-dreamer-disbelieve =
    Your own aura is a bit murky…
    I sense a shadow in you…
mafia-dreamer-thanks =
    Kindness will come back to you, friend.
    Mmm, warm. Thank you.
mafia-dreamer-unsure =
    All things may be… Time will tell.
    It’s hazy. I must meditate.
mafia-dreamer-wary =
    Words are only wind…
    Which of us knows who we really are?
mafia-dreamer-insist = The feeling stays: { $stance }.
mafia-dreamer-greet = Peace, friend. I am here.
mafia-dreamer-banter = Laughter is good for the aura…
mafia-dreamer-hurt = So much anger… Breathe out, friend.
mafia-dreamer-invite = { $name }, what does your heart say? Who is in the gang?
mafia-dreamer-claim = It is time to open up: I am { $role }.
mafia-dreamer-counter = Strange… for I am { $role }.
mafia-dreamer-aside =
    Ommm.
    Breathe deeply.
    So it flows.

## The gossip

mafia-gossip-accuse =
    Just between us: { $name } is in the gang!
    Oh, it’s all over that face: { $name }!
    I’m not one to talk, but { $name } has a secret.
mafia-gossip-vouch =
    Oh, but { $name } is an absolute treasure!
    { $name } is with the town, do pass it on.
mafia-gossip-defend =
    The slander! I’m with the town!
    Me?! I come from a respectable burrow!
    Oh, it’s all just envy.
mafia-gossip-myself =
    Me? I’m with the town, everyone knows that!
    Oh, I’m with the town, nothing juicy here!
mafia-gossip-agree =
    Exactly, darling: { $stance }!
    You noticed too? { $stance }!
mafia-gossip-differ =
    Oh, do stop! { $stance }.
    Who told you that? { $stance }!
mafia-gossip-believe =
    You, darling, I trust completely.
    But of course, one can tell!
mafia-gossip-disbelieve =
    A likely story! I don’t believe you.
    It’s you I don’t believe, darling.
mafia-gossip-thanks =
    Oh, you are a dear!
    I shall tell everyone how clever you are.
mafia-gossip-unsure =
    You don’t say! Any details?
    How thrilling! But my lips are sealed.
mafia-gossip-wary =
    Well, well, darling. We shall see.
    They all say so, and then comes the scandal.
mafia-gossip-insist = I’m telling you, darling: { $stance }!
mafia-gossip-greet = Hello, darling! I’m all ears.
mafia-gossip-banter = Oh, you are a scream!
mafia-gossip-hurt = How rude! Everyone shall hear of this.
mafia-gossip-invite = { $name }, don’t keep us waiting: whom do you suspect?
mafia-gossip-claim = I simply can’t keep it in: I’m { $role }!
mafia-gossip-counter = What a scandal! I’m { $role }!
mafia-gossip-aside =
    But shh!
    What a town.
    You didn’t hear it from me.
