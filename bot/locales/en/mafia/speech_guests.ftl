# What computer players say in games with guests. Each line of a message is an alternative wording.
# Every key here is optional: without it, the general wording in speech.ftl is used.
#
#   mafia-spoken-ROLE        the role's name after "I am"
#   mafia-claim-as-ROLE      a sentence that follows the claim. It must suit a bluff too.
#   mafia-night-as-ROLE      whom it chose last night, when that gave it nothing to report
#   mafia-KIND-as-ROLE       a reply to a person's claim: believe, disbelieve or wary

## Claims, and replies to a person's claim

mafia-spoken-owl = the Owl
mafia-claim-as-owl =
    Whoever I keep talking gets nothing done that night.
    My little chats last until sunrise.
mafia-night-as-owl =
    I kept { $name } talking all night, and have drawn no conclusion.
    My guest last night was { $name }, which proves nothing yet.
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
mafia-night-as-bat =
    I watched { $of }’s door, and saw nothing to accuse anyone of.
    I hung by { $of }’s house all night, and have no clue to show for it.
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
