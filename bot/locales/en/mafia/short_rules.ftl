# Short answers to typed questions about the rules. rules_topics.ftl has the words that find each.

mafia-short-rule-tie = If the vote is tied, { $runoff ->
        [on] there is a second vote. If that ties too, nobody leaves.
       *[off] nobody leaves, and night falls.
    }
mafia-short-rule-draw = { mafia-short-rule-tie } The whole game is a draw after three rounds in a row with nobody out.
mafia-short-rule-abstain = You may abstain. But the day ends with nobody expelled only if everyone abstains or the vote is tied{ $sparing ->
        [on] , or if the town lets a lone candidate stay.
       *[off] : even one vote can expel.
    }
mafia-short-rule-change = { $changeable_votes ->
        [on] You may change your vote until everyone has voted.
       *[off] A vote cannot be changed once it is cast.
    } A nomination can change until the discussion ends, and a night’s choice until the night does.
mafia-short-rule-lone = With a single candidate, { $sparing ->
        [on] you may vote to expel them or to let them stay.
       *[off] one vote is enough to expel. They stay only if everyone abstains.
    }
mafia-short-rule-self-vote = You cannot nominate yourself or vote against yourself. You may abstain.
mafia-short-rule-reveal = You may tell your role, hide it or make one up: bluffing is allowed.{ $undercover ->
        [on] {" "}Only Nick must never reveal himself.
       *[off] {""}
    } But whoever claims a role that matters often gets a visit at night.
mafia-short-rule-listeners = Only the den hears what is said in it at night{ $undercover ->
        [on] , and that includes Nick if he is in the game.
       *[off] .
    } To write to your partners, just write to me in private at night. If you are in the game and outside the den, only I see what you write at night.
mafia-short-rule-expelled = The expelled do not talk to the town, vote or act at night, but they still win if their team does. Those who play for themselves have their own terms.
mafia-short-rule-parity = The criminals win once they are at least as many as all the others.{ $undercover ->
        [on] {" "}Nick counts for the town.
       *[off] {""}
    } That is checked after a vote and at dawn.
mafia-short-rule-check = Checks are made at night, and only by roles with that ability. Such a player gets buttons with names in private.
mafia-short-rule-deal = Roles are dealt at random, and cannot be chosen or swapped. You may get another in the next game.

## About one role's choice at night

mafia-short-rule-self-yes = { $role }: yes, this role may use its ability on itself.
mafia-short-rule-self-no = { $role }: no, this role may choose only other players.
mafia-short-rule-repeat-yes = { $role }: yes, this role may choose the same player night after night.
mafia-short-rule-repeat-no = { $role }: no, this role may not choose the same player two nights running.
mafia-short-rule-no-ability = { $role }: this role chooses nobody at night.
