# What any computer player may say. Each line of a message is an alternative wording.
# A character's own lines are in voices/: mafia-voice-ID-KIND is used before mafia-say-KIND.
#
# A wording is one sentence that no other text has. It must be true on any day, with any deck and
# with three players left. Wordings are chosen by their number in English, so keep as many in each
# language. $name is the subject and $of the player cited. $foe is a cited enemy, and ends a sentence.
#
# A clause may have these variants:
#   KEY-any-enemy            replaces KEY if the town may have an enemy outside the gang
#   KEY-any-neutral          replaces KEY if someone may be neither with the town nor against it
#
# A reason may have these variants:
#   KEY-own                  replaces KEY if the player cited is the speaker
#   KEY-yours                replaces KEY if the player cited is the person being answered
#   KEY-theirs               replaces KEY in a reply about someone other than the person answered
#   KEY-defence              replaces KEY if the speaker is defending itself
#
# A reason must fit after any opening, including one that addresses its subject as "you". A dispute
# may be among three players, or over different officers. An accusation may name a second
# suspect, and a vouch may be for a player whom nobody has accused.

## Clauses. Their wordings take turns. $finding and $stance are one of these, and $foe the last.

mafia-stance-accuse =
    { $name } is hiding something
    { $name } is not on our side
    { $name } is up to something
    { $name } is against the town
    { $name } is not to be trusted
    { $name } is fooling us
    { $name } is bluffing
mafia-stance-vouch =
    { $name } is with the town
    { $name } is innocent
    { $name } is playing fair
    { $name } is on our side
    { $name } can be trusted
mafia-stance-guilty = { $name } is in the gang
mafia-stance-guilty-any-enemy = { $name } is against the town
mafia-stance-clear = { $name } is with the town
mafia-stance-clear-any-neutral = { $name } is no enemy of the town
mafia-stance-same = { $name } and { $other } are on the same team
mafia-stance-different = { $name } and { $other } are on different teams
mafia-cited-foe = { $of }, a criminal
mafia-cited-foe-any-enemy = { $of }, an enemy of the town

## A name whose genitive form is not certain

mafia-cited-undeclined = { $name }

## Reasons. Each follows a sentence that names its subject, so it names only the cited player.

mafia-ground-hunch =
    I can’t prove it, it’s a hunch.
    Only a guess so far.
    No evidence to show, just my nose.
    I can’t say why, I just feel it.
    Expect no facts: it’s instinct.
    I could be wrong.
    Call it a feeling.
    My fur stands up, and that’s all my evidence.
    I feel it in my tail.
    No proof as yet.
    I wouldn’t swear to it.
    Something is off, and I can’t say what.
    It’s an impression, no more.
    A little voice tells me so.
    I have no firm grounds.
    I have no better theory yet.
    Put it down to animal instinct.
    My ears are burning, and they seldom do.
    My heart says so, my head isn’t sure.
    If I’m wrong, I’ll apologise.
    No leads, just unease.
    I’m only saying what I feel.
    Let’s call it a working theory.
    Nothing I can put a paw on, but still.
    Change my mind if you can.
    It’s not a fact, but I’m uneasy.
    I’m following my nose here.
    Hard to explain, harder to shake off.
    Partly a guess, I admit.
    No clues, plenty of doubts.
    It wouldn’t stand up in court, I know.
    It just doesn’t sit right.
    My whiskers twitch, and that’s my whole case.
    It’s only a suspicion so far.
    I have nothing to show, but the feeling stays.
    Of all my guesses, this one nags the most.
    There’s more nose than logic in it.
    I have no proof, sad to say.
    I can’t name a solid reason.
    That’s how it looks to me, for now.
mafia-ground-good-hunch =
    I’ve seen nothing amiss so far.
    I can’t prove it, but I believe it.
    Nothing has put me on my guard, that’s all.
    My instinct is calm about this one.
    No facts, only a good impression.
    I’ve found no fault yet.
    One has to trust somebody.
    I’ll give the benefit of the doubt.
    Others worry me more.
    My nose smells no trick.
    I see no cause for doubt yet.
    I don’t know for sure, I’m going by feel.
mafia-ground-unproven =
    There is no hard evidence.
    Nothing has been proved.
    Innocent until proven guilty.
    There isn’t one serious clue so far.
    There is no case to answer.
    Where is one solid clue?
    We shouldn’t expel without proof.
    No fact points to guilt.
    Nothing serious has come up.
    Nothing incriminating has turned up.
    I’ve heard no weighty case against.
    I see no evidence of guilt.
    Nothing damning has been found.
    A charge would have nothing to stand on.
    Let someone prove otherwise first.
    No hard fact says otherwise.
    There is nothing much to go on.
    No evidence, no guilt.
    The evidence folder is still empty.
    Nobody has produced any proof yet.
mafia-ground-unproven-defence =
    There isn’t one clue against me.
    Nobody has proved a thing against me.
    I have no case to answer.
    Where is a single proof against me?
    I haven’t been caught at anything.
    No fact speaks against me.
    Find some evidence against me first.
    Nothing has been pinned on me.
    There is nothing serious against me.
    You’ll find no proof against me.
mafia-ground-arrested =
    Honest folk don’t get arrested.
    An arrest like that is never a mistake.
    The arrest was announced to everyone.
    What is there to discuss after an arrest?
    There was an arrest, remember?
    Cuffs don’t go on for nothing.
    The arrest speaks for itself.
    What doubt is left after an arrest?
    The police made it plain with that arrest.
    The whole town heard about the arrest.
    No clue beats an arrest.
mafia-ground-lying =
    That role claim fell apart.
    We’ve been led on about that role.
    That role claim can no longer be believed.
    The story about the role doesn’t add up.
    The role turned out to be made up.
    Why would an honest animal borrow a role?
    I can’t trust one who gets their own role wrong.
    The role claim did not hold.
    We’ve had one fib about a role already.
    The claimed role crumbled before our eyes.
mafia-ground-misreported =
    That “check” on { $of } turned out false.
    We saw { $of }’s role, and the “check” was wrong.
    A real check would not have been wrong about { $of }.
    Remember the tale we were told about { $of }.
    What we were told about { $of } was untrue.
    No trust is left after that “check” on { $of }.
mafia-ground-slander =
    That “check” is made up: I’m with the town!
    Only an enemy would “check” me like that.
    I know my own role, and that “check” lies.
    A real check would have cleared me.
    That “check” on me is pure slander.
    Whoever invents checks on me is no friend of the town.
mafia-ground-rival =
    That role claim clashes with { $of }’s, so someone is lying.
    In the dispute over the role, I side with { $of }.
    Of the rival role claims, I take { $of }’s.
    If { $of }’s role is real, this one is a lie.
    The role is disputed, and I back { $of }.
    The deck has no room for all these claims, and I believe { $of }.
    I prefer { $of }’s story about the role.
    Somebody’s role is made up, and I doubt it’s { $of }’s.
    That role claim is in question: ask { $of }.
    Given what { $of } says, that role is hard to believe.
    The claims can’t all be true, and I’d sooner believe { $of }.
    { $of }’s claim to the role looks more honest.
    The role claims clash, and { $of }’s is more convincing.
    Either that role is invented, or { $of }’s is.
    A role was claimed, but { $of }’s claim contradicts it.
    { $of } has claimed a role too, and the two don’t fit.
mafia-ground-rival-own =
    That role claim clashes with mine.
    I know my own card, so that role is made up.
    Whoever claims my place is lying.
    The role being claimed there is mine.
    There’s no room for two, and my role is real.
    My place is being claimed before my very eyes.
    I know whose role is real: mine.
    No honest animal would dispute my role.
    This deck isn’t big enough for both of us.
    An impostor is easy to spot when you know your own card.
    I’m not giving up my role to anyone.
mafia-ground-rival-yours =
    In the dispute over the role, I believe you.
    I prefer your story about the role.
    If your role is real, the other is a lie.
    The claims can’t all be true, and I back yours.
    Your role claim is the more convincing.
    One of you made up a role, and I doubt it was you.
    Your role claims clash, and I side with you.
    On the role, I take your word.
mafia-ground-exposed =
    { $of }’s check says so.
    { $of }’s check leaves no doubt.
    One doesn’t forget a check like that from { $of }.
    You heard about { $of }’s check.
    { $of } has a check, and it’s damning.
    I believe { $of }’s check.
    According to { $of }, the check showed it.
    We can’t ignore { $of }’s check.
    { $of }’s check is enough for me.
    It’s hard to argue with { $of }’s check.
    Ask { $of } what the check found.
    I’m going by { $of }’s check.
    { $of }’s check points right there.
    Remember what { $of }’s check found.
mafia-ground-exposed-own =
    My check doesn’t lie.
    Remember my check.
    That’s no guess, it’s my check.
    You heard what my check found.
    I stand behind my check.
    My check left no doubt.
    Do I run my checks for nothing?
    My own check showed me that.
mafia-ground-exposed-yours =
    Your check says so.
    I believe your check.
    Your check is enough for me.
    It’s hard to argue with your check.
    I’m going by your check.
    Your own check showed as much.
    We can’t ignore your check.
    I remember what your check found.
mafia-ground-seen =
    I saw who was at { $of }’s door on the night of the expulsion.
    { $of } had a visitor and was gone by morning, and I know who.
    I watched that visit on the night { $of } vanished.
    I trust my eyes: that was { $of }’s night caller.
    First that visit to { $of }, then an empty house.
mafia-ground-detained =
    I kept them talking until dawn, and that night nobody left.
    We talked all night, and for once the town slept safely.
    One night over my teapot, and nobody went missing.
    While we chatted, nobody vanished.
    The night of our chat was suspiciously quiet.
mafia-ground-shielding =
    Remember that defence of { $foe }?
    Who stood up for { $foe }?
    Why speak up for { $foe }?
    Let’s not forget the kind words for { $foe }.
    On the record: support for { $foe }.
    It was odd to vouch for { $foe }.
    I keep thinking of that support for { $foe }.
    One doesn’t just happen to side with { $foe }.
mafia-ground-dodged =
    Why not vote against { $foe }?
    That vote was aimed at someone else, not at { $foe }.
    That vote went elsewhere when we judged { $foe }.
    Unlike mine, that vote spared { $foe }.
    Somebody didn’t want to expel { $foe }.
    No vote came from there against { $foe }.
    How handy that the vote missed { $foe }.
    Recall who was no help against { $foe }.
    We parted ways when I voted against { $foe }.
    Why so soft on { $foe }?
mafia-ground-defiant =
    Why go for { $of }, whose role nobody disputes?
    Nobody disputes { $of }’s role, so why the attack?
    Who is bothered by the role that { $of } claimed?
    Going for { $of }, with that role, does the town no good.
    { $of } has an unchallenged role, and still gets attacked.
    Odd to push just after { $of } named a role.
    That swipe at { $of } helps only our enemies.
    We know { $of }’s role, so that hunt is no accident.
mafia-ground-defiant-yours =
    Why go for you, when nobody disputes your role?
    Who is bothered by the role that you claimed?
    You named your role, and then came that attack on you.
    That swipe at you helps only our enemies.
mafia-ground-votes =
    { $of } was innocent, and I remember that vote.
    Remember that vote against { $of }, an innocent?
    That vote against { $of } was a vote against the town.
    The vote against { $of } did the town no good.
    I remember the vote against { $of }, one of ours.
    We saw { $of }’s role, so why that vote?
    Was the vote against { $of } really a mistake?
    { $of } was ours, and did not deserve that vote.
    That paw went up against { $of }, quite wrongly.
    The vote against { $of } suited our enemies nicely.
    That vote against { $of } needs answering for.
    { $of } had done nothing, and still got that vote.
mafia-ground-pushed =
    { $of } was innocent, and I remember that nomination.
    Why push to expel { $of }, one of our own?
    Nobody has answered for nominating { $of }.
    Remember who put up { $of }, an innocent?
    Nominating { $of } was a blow to our own side.
    Whose idea was it to try { $of }, one of ours?
    { $of } had done nothing, and was nominated anyway.
    Nominating { $of } played into enemy paws.
    I can’t forget who needlessly nominated { $of }.
    We saw { $of }’s role, so why that nomination?
mafia-ground-motive =
    { $of } pointed that way yesterday, and is gone today.
    Remember who { $of } went for, the day before vanishing.
    Yesterday { $of } suspected this very animal.
    Losing { $of } is very handy for someone.
    It seems { $of } was on to something.
    After yesterday’s attack by { $of }, there’s a motive.
    No { $of }, no more accusations: how convenient.
    I’m picking up where { $of } left off.
    Recall whom { $of } was after before last night.
    Did we lose { $of } because of yesterday?
mafia-ground-grudge =
    Why would an honest animal go for me?
    Going for me helps only the town’s enemies.
    I’m with the town, so only an enemy would attack me.
    That swipe at me says a lot.
    Why else attack me?
    Blaming me is only a distraction.
    A friend would not have turned on me.
    The wish to be rid of me is a little too plain.
    I know what I am, so that attack on me rings false.
    What other reason is there to go for me?
    I’m not being made a target for nothing.
    To aim at me is to aim at the town.
    The attack on me speaks for itself.
    Today’s move against me was no accident.
mafia-ground-grudge-theirs =
    That animal went for me, and I’m with the town.
    I was attacked from that corner today.
    Why else would that animal go for me?
    That one has been trying to blame me.
    I’ve had a swipe from that side myself.
    That animal picked on me first.
    That one wants me out, and I know I’m innocent.
    I’ve been that animal’s target today.
    That one blames me to draw eyes away.
    It was that animal who turned on me.
mafia-ground-advocate =
    Why rush to stand up for { $of }?
    That good word for { $of } came too easily.
    Who can be so sure of { $of } on the first day?
    I suspect { $of }, and so whoever defends { $of }.
    Speaking up for { $of } looks like teamwork.
    It’s a bit early to vouch for { $of }.
    Why such warmth towards { $of }?
    I didn’t like that defence of { $of }.
mafia-ground-echo =
    Joining the attack on { $of } was too easy.
    Someone else named { $of } first, and that was just an echo.
    Piling on { $of } is a good way to hide.
    Why so quick to join in against { $of }?
    The suspicion of { $of } was borrowed from another.
    It’s safe to go for { $of } once somebody else has.
    I don’t like how that chorus against { $of } grew.
    Following others against { $of } takes no courage.
mafia-ground-scatter =
    That’s a lot of suspects for a first day.
    First one name, then another.
    It looks as if any victim would do.
    Blame is being thrown in all directions.
    More than one target already, and we’ve only begun.
    It’s like trying every door to see which opens.
    So many suspicions make a good smokescreen.
    Too much finger-pointing for one morning.
mafia-ground-haste = The very first nomination: why the hurry?
mafia-ground-silence =
    Not a word all game.
    Not a squeak since day one.
    Nobody keeps quiet that long for nothing.
    Still waters run deep.
    Keeping silent is very convenient.
    We have yet to hear that voice.
    Say nothing, and nothing slips out.
    It’s much too quiet in that corner.
mafia-ground-cleared =
    { $of }’s check came out clean.
    I rely on the clean check from { $of }.
    We heard from { $of } that all is clean here.
    { $of } reports a clean check.
    { $of }’s check bears that out.
    Ask { $of }, there has been a check.
    { $of }’s check found nothing wrong.
    A clean check from { $of } counts for something.
    { $of } checked, and has no complaints.
    Don’t forget the clean check from { $of }.
    We have { $of }’s check to go on.
    { $of }’s check lifted the suspicion.
mafia-ground-cleared-own =
    My check came out clean.
    I checked that myself.
    My check found nothing wrong.
    My own check backs that up.
    I know it from my own check.
    My check settled that.
mafia-ground-cleared-yours =
    Your own check came out clean.
    I rely on your clean check.
    Your check bears that out.
    Your check found nothing wrong.
    It was your check that lifted the suspicion.
    You said yourself that the check was clean.
mafia-ground-claim =
    The role is claimed, and nobody disputes it.
    Nobody else claims that role.
    If the role were stolen, its owner would object.
    Nobody has refuted that claim.
    No rival for that role has turned up.
    The role was announced, with no objections.
    I see no second animal with that role.
    An unchallenged role deserves some trust.
    The town can’t risk losing that role.
    The role is out in the open, and uncontested.
mafia-ground-hunter =
    Remember that vote against { $foe }.
    There was that vote against { $foe }.
    A villain would hardly vote against { $foe }.
    When it mattered, that paw went up against { $foe }.
    The best argument is the vote against { $foe }.
    Don’t forget the vote against { $foe }.
    Deeds beat words: there was a vote against { $foe }.
    It counts for something to vote against { $foe }.
    Look whose vote went against { $foe }.
    The town was glad of that vote against { $foe }.
    Honesty showed in the vote against { $foe }.
    The record shows a vote against { $foe }.
mafia-ground-hunter-defence =
    I voted against { $foe }.
    Remember my vote against { $foe }.
    Why else would I vote against { $foe }?
    When it mattered, my paw went up against { $foe }.
    My record shows a vote against { $foe }.
    It speaks for me that I voted against { $foe }.
    Judge me by my deeds: I went against { $foe }.
    It should count that I voted against { $foe }.
    Don’t forget that I was among those against { $foe }.
    Look at the count: there I am, against { $foe }.
    My best argument is my vote against { $foe }.
    Didn’t I vote against { $foe }?
mafia-ground-hounded =
    It’s a good sign to be attacked by { $foe }.
    Remember the attack by { $foe }.
    A partner would hardly be attacked by { $foe }.
    There was a reason for those swipes from { $foe }.
    Villains seldom pick on their own, so think of the attack by { $foe }.
    It says a lot to be disliked by { $foe }.
    Only one of ours would so annoy { $foe }.
    I count it a plus to be attacked by { $foe }.
mafia-ground-hounded-defence =
    I was attacked by { $foe }.
    Remember that I was a target for { $foe }.
    It’s no accident that I was picked on by { $foe }.
    No partner would be treated as I was by { $foe }.
    It speaks for me that I was disliked by { $foe }.
    I have been blamed before, by { $foe }.

## Lead-ins to a suspect, by the topic of the question

mafia-lead-quiet =
    All right, I’ll speak.
    Since you ask, here goes.
    I’m here, just thinking.
    I’ll take the floor.
    I do have something to say.
    Fine, here’s my view.
    I won’t keep quiet.
    Present.
    Then listen.
    I’ll share a thought.
mafia-lead-stuck =
    Let me help.
    Here’s a theory for you.
    Let’s work it out together.
    It is a hard one.
    I can offer mine.
    We have to start somewhere.
    Never mind, borrow my guess.
    Here’s how I see it.
    It’s fine to be unsure.
    Consider this.
mafia-lead-others =
    I have another theory too.
    I can give you one more name.
    Here’s a second choice.
    The list does go on.
    There is someone else.
    Then I’ll add one.
    Let’s look the other way too.
    I have another animal in mind.
mafia-lead-night =
    One of my nights was well spent.
    I do have night news.
    Here is what I’ve learned by night.
    Let me tell you what I found by night.

## Findings, which every character words plainly

mafia-say-report =
    🔍 My check: { $finding }.
    🔍 I checked: { $finding }.
    🔍 The result of my check: { $finding }.
    🔍 My check showed that { $finding }.
    🔍 Reporting my check: { $finding }.
    🔍 By my check, { $finding }.
    🔍 I know from my check that { $finding }.
    🔍 Here is what my check found: { $finding }.
    🔍 I have a check: { $finding }.
    🔍 Note my check: { $finding }.
    🔍 My night’s check says { $finding }.
    🔍 Sharing my check: { $finding }.
    🔍 A check, not a guess: { $finding }.
    🔍 My check has the answer: { $finding }.
    🔍 Hear my result: { $finding }.
    🔍 Found by my check: { $finding }.
mafia-say-pair =
    👥 I know that { $finding }.
    👥 By my findings, { $finding }.
    👥 My comparison showed that { $finding }.
    👥 The result of my comparison: { $finding }.
    👥 Found out by night: { $finding }.
    👥 Note this: { $finding }.
    👥 I compared them: { $finding }.
    👥 Here is what I have: { $finding }.

## Lines for when a character's own are used up

mafia-say-accuse =
    { $name } worries me.
    I think { $name } is against the town.
    Look closely: { $name } is playing a private game.
    { $name } does not inspire my trust.
    My suspect is { $name }.
    I fear { $name } is deceiving us.
    If I must choose now, { $name }.
    I have my eye on { $name }.
    { $name } raises a lot of questions.
    It strikes me that { $name } is not with us.
    I think { $name } only pretends to be a friend.
    The town would be safer without { $name }.
    { $name } is on my list.
    Whichever way I look at it, it’s { $name }.
    { $name } is holding something back.
    Frankly, I don’t like the look of { $name }.
    It looks as if { $name } is playing dirty.
    { $name } is the one to watch.
    { $name } puts me on my guard.
    I think { $name } wears a mask.
mafia-say-vouch =
    I think { $name } is with the town.
    { $name } has my trust.
    I doubt { $name } has anything to do with it.
    { $name } doesn’t worry me.
    Let { $name } stay.
    { $name } seems to be playing fair.
    { $name } is not where we should be looking.
    { $name } isn’t on my list.
    It seems to me that { $name } is with us.
    The town will be glad of { $name } yet.
    I’ll put in a word: { $name } is no enemy.
    I have no suspicion of { $name }.
mafia-say-defend =
    I’m with the town, and that’s the truth.
    You’re wrong about me.
    You’ll only waste time on me.
    The town will be worse off without me.
    I have nothing to hide.
    Keep looking, it isn’t me.
    My conscience is clear.
    Only our enemies would be glad to see me go.
    You’re barking up the wrong tree.
    I’m on your side, believe me.
    You’ll regret it, I’m with the town.
    My paws are clean.
mafia-say-myself =
    I’m on the town’s side.
    Don’t worry about me, I’m with the town.
    I live honestly and want the town to win.
    I’ll answer calmly: I’m no enemy.
    My one aim is to help the town.
    You can trust me.
    I play for the town, as one should.
    It’s simple with me: I’m a friend of the town.
mafia-say-agree =
    Seconded: { $stance }.
    I also think { $stance }.
    I’m with you there: { $stance }.
    That sounds right: { $stance }.
    My thought exactly: { $stance }.
    No argument here, { $stance }.
mafia-say-agree-too =
    I have more than one suspect, and yes, { $stance }.
    Add that to my list: { $stance }.
    My earlier suspicion stands, but I also think { $stance }.
    That makes another suspect for me: { $stance }.
    I named someone else, but it may also be that { $stance }.
    There’s room on my list, and I agree that { $stance }.
mafia-say-reconsider =
    I’ve changed my mind: { $stance }.
    I take back what I said: { $stance }.
    That changes things, and now I think { $stance }.
    I spoke too soon: { $stance }.
    On second thoughts, { $stance }.
    Forget what I said before: { $stance }.
    I must correct myself: { $stance }.
    I see it differently now: { $stance }.
mafia-say-suspect-you-now =
    I believed you, but I’ve changed my mind.
    I take back my good word for you.
    I trusted you too soon.
    That changes things, and now I suspect you.
    I was on your side, but no longer.
    On second thoughts, I don’t believe you.
mafia-say-trust-you-now =
    I’ve changed my mind, and I believe you.
    I take back my charge against you.
    I suspected you too soon.
    That changes things, and now I trust you.
    It seems I was wrong about you.
    On second thoughts, you’re with the town.
mafia-say-differ =
    But I think { $stance }.
    I disagree: { $stance }.
    I see it differently: { $stance }.
    I doubt it, more likely { $stance }.
    I must object: { $stance }.
    I get the opposite: { $stance }.
mafia-say-insist =
    I stand by it: { $stance }.
    My view is the same: { $stance }.
    I’ll say it again: { $stance }.
    I still think { $stance }.
    I don’t take it back: { $stance }.
    Yes, I do think { $stance }.
    It still seems to me that { $stance }.
    I meant it: { $stance }.
mafia-say-believe =
    I think I believe you.
    That sounds honest to me.
    I don’t suspect you.
    You have my trust.
    Good, I count you as one of us.
    Your word carries weight with me.
mafia-say-disbelieve =
    I find that hard to believe from you.
    I don’t believe you.
    I think you’re deceiving us.
    You haven’t convinced me, quite the reverse.
    It sounds neat, but I suspect you.
    I don’t like the look of you.
mafia-say-retort =
    It’s you that I suspect.
    My questions are more for you.
    I think you’re the one hiding something.
    Look who’s talking!
    I could say the same of you.
    The suspicion is mutual.
    Are you passing your own guilt on to me?
    I return the charge to you.
mafia-say-suspect-you =
    To be frank, I suspect you.
    No offence, but you are a suspect of mine.
    You are the one who worries me.
    Honestly, I think it’s you.
    I’m afraid you are against the town.
    You don’t inspire my trust.
    Alas, you are on my list.
    It’s awkward to say to your face, but I suspect you.
    It seems to me that you’re hiding something.
    It’s you that I have questions for.
    I have my eye on you.
    I don’t think you’re on our side.
mafia-say-trust-you =
    I think you’re with the town.
    You strike me as trustworthy.
    You aren’t on my list.
    I’m not worried about you.
    I think you’re playing fair.
    I count you as an ally.
    I trust you so far.
    It seems to me that you and I are on one side.
mafia-say-choose =
    Of the claimants, { $name } is the likelier liar.
    If I must choose among the claimants, { $name } is lying.
    In that dispute, { $name } troubles me more.
    Someone’s claim is a bluff, and I think it’s { $name }.
    The claims clash, and { $name } looks worse.
    I think the liar is the rival, { $name }.
    Look the other way: { $name } is the one inventing.
mafia-say-thanks =
    That’s very sweet of you.
    Now you’re making me shy.
    A kind word warms me.
    Thanks for the kind word.
    That’s good to hear.
    Thank you, I’ll remember that.
    Now that I appreciate.
    I’ll try not to let you down.
    Words like that fluff up my tail.
    It’s nice to be appreciated.
    You’ve made my day.
mafia-say-unsure =
    Perhaps, but I’m not sure.
    I can’t judge that yet.
    I need more facts.
    I’ll watch, but I promise nothing.
    I’m neither for nor against yet.
    I don’t rule it out, or in.
    I have no view on that yet.
    I’ll hold off on conclusions.
    It’s a theory, we shall see.
    That doesn’t persuade me yet.
mafia-say-nobody =
    I have nobody to name just now.
    No name comes to mind.
    Nobody stands out yet.
    No names from me for now.
    I’d rather not name anyone at random.
    When I have a name, I’ll say.
mafia-say-no-opinion =
    I can’t make that one out yet.
    I have no firm opinion.
    I’ll neither accuse nor vouch.
    Honestly, it’s hard to say.
    I’m still watching.
    That one is still a riddle to me.
    I might be wrong, so I won’t say.
    It could go either way.
mafia-say-wary =
    Anyone can say that.
    I’ll believe it when it’s borne out.
    Perhaps, but I’ll be watching.
    So far those are only words.
    An enemy would say the same.
    I’ll remember that, and wait to believe it.
    Time will tell if that’s true.
    I won’t dispute it or vouch for it.
mafia-say-invite =
    { $name }, whom do you suspect?
    { $name }, in your view, who’s the enemy?
    { $name }, who’s your guess?
    { $name }, who looks suspicious to you?
    { $name }, share your suspicions.
    { $name }, whom don’t you trust?
    { $name }, we haven’t heard from you: any suspects?
    { $name }, who would you vote against?
    { $name }, has anyone caught your eye?
    { $name }, who worries you most?
mafia-say-claim =
    I’m coming forward: I am { $role }.
    Time to say it: I am { $role }.
    Cards on the table: I am { $role }.
    You should know that I am { $role }.
    No more hiding: I am { $role }.
    Here is my role: I am { $role }.
mafia-say-counter =
    Not true, I am { $role }!
    Hold on, I am { $role }!
    Don’t believe it: I am { $role }!
    That role is with me: I am { $role }!

## Answers about itself. They are the same for every role.

mafia-say-again =
    I repeat: I am { $role }.
    I have told you my role: { $role }.
    Nothing has changed: I am { $role }.
    As I said, I am { $role }.
    A reminder: I am { $role }.
    Same answer: I am { $role }.
    I am still { $role }.
    It’s no secret now: I am { $role }.
mafia-say-role =
    I’ll keep my role to myself, but I’m with the town.
    Our enemies are listening, so just this: I’m with the town.
    I won’t show my card, but I play for the town.
    I’m with the town, details later.
    I won’t say, as that would help our enemies.
    My side is the town, and the rest is secret.
    I’ll name my role when it helps the town.
    I’m with the town, and that must do.
    Roles are best kept quiet, but I’m on the town’s side.
    My role is secret, my side isn’t: the town.
    One doesn’t say that aloud, but I’m the town’s friend.
    Let our enemies guess, I’m with the town.
mafia-say-night =
    I’ll keep quiet about the night.
    Let’s stick to what we can see by day.
    I won’t be telling you about the night.
    Who does what at night is best left unsaid.
    Expect no night news from me just now.
    Questions like that help only our enemies.
    I’ll add nothing to the morning news for now.
    A night is a private matter.
    When it’s time to talk of the night, I will.
    I don’t discuss my nights.
    To answer would give away who I am, so no.
    You’d better ask the moon about the night.
mafia-say-night-secret =
    I am { $role }, and I’ll keep the details to myself.
    I am { $role }, with nothing to add about the night.
    You know that I am { $role }, but my nights stay private.
    I am { $role }, but you’ll get no night news from me.
    I am { $role }, and our enemies needn’t know about my nights.
    All I’ll say of the night is that I am { $role }.
mafia-say-night-choice =
    Last night I chose { $name }.
    My choice for the night was { $name }.
    I spent the night on { $name }.
    It was { $name } last night, and that’s all I know.
    No secret there: I picked { $name }.
mafia-say-night-choice-you =
    Last night I chose you.
    My choice for the night was you.
    As it happens, I picked you.
mafia-say-no-night-yet =
    We haven’t had a night yet.
    The first night is still to come.
    Ask tomorrow, we haven’t been to bed yet.
    What night, the game has only begun!
    It’s only the first day, night comes later.
    The sun has yet to set on this game.
mafia-say-no-vote-yet =
    We haven’t voted yet.
    The first vote is still to come.
    I still have my vote, it’s the first day.
    There has been no vote yet, you’ll see.
    Ask me after the first vote.
    The ballot box is empty, we’ve only begun.
mafia-say-voted =
    I voted against { $of }: it seemed the best choice.
    Against { $of }, as I saw no better candidate.
    Yesterday my vote went against { $of }.
    Against { $of }, that’s how I saw it then.
    I had to choose, and went against { $of }.
    It’s no secret: against { $of }.
mafia-say-voted-still =
    I voted against { $of }, and I still have my doubts.
    Against { $of }, and I don’t regret it.
    Against { $of } yesterday, and I feel the same today.
    Against { $of }, and my view hasn’t changed.
    Against { $of }, and I’d do it again.
mafia-say-voted-you =
    Against you, I admit.
    Yesterday my vote went against you.
    Against you, that’s how I saw it then.
    Against you, no offence.
mafia-say-voted-you-still =
    Against you, and I still have my doubts.
    Against you, and I feel the same today.
    Against you, and I’d do it again.
    Against you, and my view hasn’t changed.
mafia-say-voted-right =
    My nose was right: I voted against { $foe }.
    My vote went against { $foe }.
    I’m proud of that one: against { $foe }.
    Right on target: against { $foe }.
    As it should be, against { $foe }.
mafia-say-voted-wrong =
    Against { $of }, which was the wrong call.
    Against { $of }, who turned out innocent.
    Against { $of }, and being wrong was a lesson.
    Against { $of } yesterday, and today I see it was wrong.
    Against { $of }: I meant well, and got it wrong.
    Against { $of }, an innocent, and I make no excuses.
    I voted against { $of }, and I was wrong.
    Against { $of }, an innocent, and I’m sorry.
    Against { $of }, an innocent, and now I’m ashamed.
    Against { $of }, alas: my nose was wrong.
    Against { $of }, wrongly, as it turned out.
    I voted against { $of }, and I admit my mistake.
mafia-say-voted-unseen =
    You didn’t see me vote against anyone yesterday.
    Yesterday’s count shows no vote of mine against anyone.
    No open vote of mine touched anyone yesterday.
    No vote against anyone is down to me for yesterday.
    I have nothing to add to yesterday’s count.
    You already know all that was shown yesterday.

## Acknowledgements. Each must fit any line of its topic, and promise nothing.

mafia-say-musing =
    That’s something to think about.
    That may be so.
    I’m listening, whiskers and all.
    Interesting, and whom do you suspect?
    Anything can happen in this game.
    We’ll have to wait and see.
    Thinking aloud does help.
    I won’t argue, or agree just yet.
    If you have a name in mind, say it.
    We’ll know by the end of the game.
    Everyone has their own view of that.
    It’s good that we’re talking.
    If only we knew whom to trust.
    Do go on, I’m listening.
    And who does that point to?
    We’re not short of riddles.
mafia-say-account =
    I’ll remember that you said so.
    You know your own doings best.
    I’ll weigh that against the rest.
    That’s a curious story.
    I’ve heard your story, and will make up my mind.
    I can’t vouch for that.
    Thanks for sharing.
    Everyone here has a story.
    Suppose so, and whom do you suspect now?
    A story is fine, but deeds will decide.
    What’s done is done, so what next?
    And what do you make of it?
mafia-say-request =
    I hear you, and we’ll see.
    I won’t give my word, sorry.
    I take no orders, but I’ll listen.
    What I do will be a surprise.
    I make no promises.
    I hear you, but I’ll decide for myself.
    Everyone decides for themselves here.
    I’ll say neither yes nor no.
    I’ll keep my plans to myself.
    You may ask, but don’t count on it.
    It depends, I won’t say in advance.
    I make no deals with enemies listening.

## Small talk

mafia-say-greet =
    Hello, pull up a chair.
    Hi there, ears up and listening.
    My respects!
    Oh, there you are!
    Good day, and a keen nose to you!
    Hello, good to have you here!
    Hello, let’s find our enemies together.
    And hello to you!
    Greetings, I’m listening.
    Good day, if it is one.
    I’m waving a paw at you.
mafia-say-farewell =
    It’s been a pleasure playing.
    So long, and mind your tail.
    Good company makes a good game.
    See you around Zootopia!
    May the cards be kind to you.
    All the best, you’re good to play with.
    Thanks for the company!
    Let’s shake paws!
    Good luck, in the game and after.
    Do drop in again.
    Take care of yourself.
mafia-say-forgive =
    It’s all right, truly.
    It could happen to anyone.
    Water under the bridge.
    Here’s my paw, and that’s that.
    Never mind, it happens.
    No hard feelings, it’s a game.
    Forgotten, let’s play on.
    Everyone slips, even me.
    Apology accepted.
    Friends again, have a carrot.
    It’s nothing, don’t fret.
    I hold no grudge.
mafia-say-welcome =
    Not at all, not at all.
    It’s no trouble.
    You can owe me one.
    Thank you too.
    You’re welcome.
    Any time.
    Thank me when they are all caught.
    My pleasure.
    We’re in this together.
    Oh, it was nothing.
    A polite animal is a joy to hear.
    Don’t mention it.
mafia-say-noted =
    Good, then.
    On we go, then.
    Uh-huh.
    Speak up if you get an idea.
    So it goes.
    Well, let’s carry on.
    Mm, let’s keep thinking.
    That’s how things stand.
    I’m mulling it over too.
    I’m here if you have questions.
    Right, eyes open.
    Quite so.
mafia-say-wait =
    Fine, I’ll count clouds meanwhile.
    More haste, less speed.
    Think away, I won’t disturb you.
    I’ll put the kettle on.
    Of course, have a think.
    I’m not going anywhere.
    Fine, I’ll study the neighbours meanwhile.
    A little thought never hurts.
    All right, I’ll groom my fur meanwhile.
    I’m not rushing you.
    Say when you’re ready.
    I understand, it’s a serious matter.
mafia-say-comfort =
    Ah, I know the feeling.
    It’s that kind of game.
    Here’s a hanky and a carrot.
    A minute’s gloom, then on we go.
    I know, it’s a nervy game.
    Chin up, it isn’t over.
    Yes, it can sting.
    Hang on, we’ll sort it out.
    You have my sympathy.
    Let’s sigh and try again.
    Tails up, we’ll get through!
    Nobody said it would be easy.
mafia-say-cheer =
    Now my tail is wagging too.
    I like to see someone pleased.
    More of that zest, please!
    And let our enemies envy us!
    That’s the spirit!
    I wish I had your pep!
    Keep it up, but stay sharp.
    A mood like that makes the game better.
    Hooray, but keep your ears up.
    High paw!
    Your cheer is catching.
    For the town!
mafia-say-off-topic =
    I think we’ve strayed.
    I know nothing of that, I’m a game animal.
    Meanwhile, our suspects are getting bored.
    Later, we have enemies on the loose.
    This game is all I know about.
    Back to business: whom do you suspect?
    I’m no help there, but do ask about the game.
    Save the town first, chat later.
    While we wander off, our enemies smile.
    Let’s get back to our suspects.
    I have only Mafia on my mind.
mafia-say-banter =
    Hee-hee, but I’m keeping my guard up.
    That made my whiskers jump.
    Suspecting is nicer with a laugh.
    You’re fun to have around.
    Laugh away, but the enemy is awake.
    I’m grinning from ear to ear.
    It’s good to hear laughter at the table.
    Now you’ve set me off.
    A laugh, and back to work.
    The rules do allow laughing.
    Just don’t make me laugh during the vote.
mafia-say-hurt =
    Now, was that needed?
    I heard that, these ears are large.
    Let’s save that fire for our enemies.
    My hide is thick, I’ll live.
    Shall we start again, politely?
    Let’s keep it polite.
    That hurt, you know.
    Rude words catch no villains.
    I’ll pretend my ears were blocked.
    Arguments beat name-calling.
    Cool down, it’s a game.
mafia-say-mood =
    Ticking along: I eat, I stroll, I suspect.
    I’m a local, and having an interesting day.
    I’m at a good table, what more could I want.
    Glossy coat, hearty appetite.
    A little on edge, as ever in a game.
    It’s a long story, but in short, all’s well.
    I live in Zootopia and can’t complain, thanks.
    I’m an ordinary animal with too many suspicions.
    Tail attached, nose to the wind.
    I like good company, so I’m doing well.
mafia-say-machine =
    Correct, a program, but a fluffy one.
    I’m a bot, so forgive me if I miss things.
    A computer, yes, but I know only what my role lets me.
    I’m a program, and I play by the same rules as you.
    You got me: it’s ones and zeros under the fur.
    A bot, and proud of it, see the badge by my name?
    Beep boop, I mean yes, quite right.
    I’m a bot, but I’m never late for a game.
    A bot, yes, but I don’t peek at cards.
    True, and I couldn’t pick out the traffic lights.
    A computer, yes, though I fret like a real animal.
    I’m a bot, but who is mafia is another question.
mafia-say-confessed =
    Jokes like that get animals expelled.
    I enjoyed the joke, and won’t hold you to it.
    That was a joke, I hope?
    Bold for a joke, too bold for the truth.
    Joke away, I’ll judge by deeds.
    That joke is older than my whiskers.
    A bold confession, I’ll take it as a joke.
    Villains don’t give up that easily, so that’s a joke.
    I don’t go by confessions, but good joke.
    Nice joke, but real villains keep quiet.
    If that’s not a joke, I’m the mayor.
    If that weren’t a joke, we’d be having tea by now.
mafia-say-anecdote =
    The sloth was so late for his birthday that he was early for the next.
    The giraffe has apologised for last week: it only just sank in.
    A hedgehog got a job at the balloon shop, and lasted four seconds.
    A chameleon stood in a police line-up, and the witness picked the wall.
    A zebra lay down in the road, and the whole town crossed safely.
    They told the octopus “hands up”, and the arrest took all evening.
    A pickpocket robbed a kangaroo, and is now babysitting.
    They asked the mole what he had seen, and that was the whole interview.
    A tortoise has escaped from jail, and the chase is set for Thursday.
    The beaver loved the library, above all the shelves.
    The raccoon laundered the gang’s money, with soap, out of habit.
    The centipede missed the match, still lacing up.
    The elephant played hide-and-seek and came a proud second of two.
    The fish kept so quiet under questioning that they made her a spy.
    The gang fired the parrot for going over the plan at the police station.
    A sheep tried counting wolves, and hasn’t slept since.
    The snail never leaves home, and has been everywhere.
    The penguin went to a ball and was handed everyone’s coats.
    The bear’s alarm rang in March, and he hit snooze until May.
    The firefly is never asked on stakeouts, and can’t think why.
    Told to empty his pockets, the hamster asked: left cheek or right?
    The woodpecker tried burglary, but he always knocks.
    The snake turned herself in, and they’re still working out the handcuffs.
    The leopard tried spot remover, and now works as a puma.
    The ostrich found the perfect hideout, though it only fits a head.
    The skunk won the debate without saying a word.
    The bat hung a picture, and every guest says it’s upside down.
    The cheetah got a speeding ticket on the way to pay his speeding ticket.
