# What computer players say in games with guests. Each line of a message is an alternative wording.
# Every key here is optional: without it, the general wording in speech.ftl is used.
#
#   mafia-spoken-ROLE        the role's name after "I am"
#   mafia-claim-as-ROLE      a sentence that follows the claim. It must suit a bluff too.
#   mafia-KIND-as-ROLE       a reply to a person's claim: believe, disbelieve or wary
#   KEY-any-enemy            replaces KEY if the town may have an enemy outside the gang
#   KEY-any-neutral          replaces KEY if someone may be neither with the town nor against it

## Claims, and replies to a person's claim

mafia-spoken-owl = the Owl
mafia-claim-as-owl =
    Whoever I keep talking gets nothing done that night.
    My little chats last until sunrise.
mafia-believe-as-owl = The Owl? I believe you. Just don’t drop in on me for a chat.
mafia-disbelieve-as-owl = The Owl? You are only talking us in circles.
mafia-wary-as-owl = The Owl, is it? Anyone can hoot.

mafia-spoken-bear = the Bear
mafia-claim-as-bear =
    If they come for the one I guard, I go instead.
    Anyone behind my back can sleep soundly.
mafia-believe-as-bear = I believe the Bear. Do stand at my door some night.
mafia-disbelieve-as-bear = The Bear? That fur coat looks borrowed.
mafia-wary-as-bear = The Bear, you say? The night will show whom you shield.

mafia-spoken-bat = the Bat
mafia-claim-as-bat =
    I hang under the eaves and see who calls on whom.
    I spend my nights watching doors.
mafia-believe-as-bat = I believe the Bat. Keep watching those doors.
mafia-disbelieve-as-bat = The Bat? Your story is certainly upside down.
mafia-wary-as-bat = The Bat? It is easy to mistake a face in the dark.

mafia-spoken-cat = the Cat
mafia-claim-as-cat =
    I always land on my feet.
    My kind takes more than one try to throw out.
mafia-believe-as-cat = I believe the Cat. Share some of that luck with the town.
mafia-disbelieve-as-cat = The Cat? That purr is out of tune.
mafia-wary-as-cat = The Cat? A handy role: nothing to report.

mafia-spoken-skunk = the Skunk
mafia-claim-as-skunk =
    Vote me out, and I take someone with me.
    Think before you vote: I never leave alone.
mafia-believe-as-skunk = I believe the Skunk. And I’ll stand a little further off.
mafia-disbelieve-as-skunk = The Skunk? All I smell is a fib.
mafia-wary-as-skunk = The Skunk? So says everyone who fears the vote.

mafia-spoken-cadet = the Cadet
mafia-claim-as-cadet =
    Every police check passes through my paws.
    I train with the police, and I know what they have found.
mafia-believe-as-cadet = I believe the Cadet. Keep those police notes safe.
mafia-disbelieve-as-cadet = The Cadet? That badge is cardboard.
mafia-wary-as-cadet = The Cadet? I would like to see some papers.

mafia-spoken-chameleon = the Chameleon
mafia-claim-as-chameleon =
    And I still wear the town’s colours.
    I have no plans to change colour.
mafia-believe-as-chameleon = I believe the Chameleon. Until morning, at least.
mafia-disbelieve-as-chameleon = The Chameleon? That doesn’t look like our colour to me.
mafia-wary-as-chameleon = The Chameleon? I wish I knew what colour you are today.

## Reasons and findings in games with a third side

mafia-ground-slander-any-enemy =
    That “check” is made up: I’m with the town!
    Only an enemy of the town would “check” me like that.
mafia-ground-shielding-any-enemy =
    Who stood up for { $of }, an enemy of the town? Exactly.
    Remember that defence of { $of }, an enemy of the town?
mafia-ground-dodged-any-enemy =
    Why not vote against { $of }, an enemy of the town?
    My vote went against { $of }, our enemy. That one didn’t.
mafia-ground-grudge-any-enemy =
    Why would an honest animal go for me?
    Going for me helps only the town’s enemies.
mafia-ground-hunter-any-enemy =
    Remember that vote against { $of }, an enemy of the town.
    Who voted against { $of }, our enemy? Exactly.
mafia-ground-hounded-any-enemy =
    Being attacked by { $of }, our enemy, is a fine reference.
    Remember the attack by { $of }, an enemy of the town.
mafia-say-voted-right-any-enemy =
    I voted against { $of }, an enemy of the town. My nose was right.
    My vote went against { $of }, and you all saw the role.
mafia-say-guilty-any-enemy =
    🔍 My check: { $name } is against the town!
    🔍 I checked: { $name } is against the town!
mafia-say-clear-any-neutral =
    🔍 My check: { $name } is no enemy of the town.
    🔍 I checked: { $name } is no enemy of the town.

## Other lines in games where the gang is not the only enemy

mafia-say-role-any-enemy =
    I’ll keep my role to myself for now, but I’m with the town.
    Name my role with our enemies listening? I’m with the town, and that must do.
mafia-say-welcome-any-enemy =
    You’re welcome.
    Any time.
    Thank me when they are all caught.
mafia-say-confessed-any-enemy =
    A bold confession! I’ll take it as a joke: real villains keep quiet.
    Villains don’t give up that easily. Let’s call that a joke.
    I go by votes, not confessions. Good joke, though.
mafia-professor-accuse-any-enemy =
    I venture that { $name } is working against the town.
    My hypothesis: { $name } is not on our side.
    Colleagues, { $name } troubles me.
mafia-grouch-accuse-any-enemy =
    { $name } is against the town. Full stop.
    I don’t like { $name }.
    { $name }: out.
mafia-grouch-banter-any-enemy = Very funny. Folk are going missing, you know.
mafia-worrier-accuse-any-enemy =
    Oh dear, I think { $name } is not on our side…
    Please don’t be cross, but { $name } scares me.
    I hardly dare say it, but… { $name }.
mafia-joker-accuse-any-enemy =
    And Villain of the Year goes to… { $name }!
    A carrot says { $name } is against the town.
    Drum roll… it’s { $name }!
mafia-dreamer-accuse-any-enemy =
    Mmm… { $name } is clouding my aura.
    The stars whisper: { $name } wishes the town ill.
    I sense dark energy… It’s { $name }.
mafia-dreamer-invite-any-enemy = { $name }, what does your heart say? Who is our enemy?
mafia-gossip-accuse-any-enemy =
    Just between us: { $name } is against the town!
    Oh, it’s all over that face: { $name }!
    I’m not one to talk, but { $name } has a secret.
