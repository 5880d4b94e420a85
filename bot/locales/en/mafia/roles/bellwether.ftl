mafia-icon-bellwether = 🐑
mafia-role-bellwether = Bellwether
mafia-short-bellwether = Bellwether
mafia-words-bellwether = miss bellwether, sheep

mafia-gist-bellwether =
    Picks someone by night,
    whose vote follows hers.
mafia-ability-bellwether = Each night you may pick a player. At the next day’s count, their vote becomes the same as yours.
mafia-fine-print-bellwether = Your target votes as usual. At the count, { $open_leads ->
        [on] the mayor tells everyone of the swap, without naming you
       *[off] they learn of the swap in private
    }. If you cast no vote, their own stands. A player with no right to vote does not gain one.
mafia-prompt-bellwether = 🔔 Who will vote as you do tomorrow?
mafia-turn-bellwether = Bellwether takes over a vote.

mayor-about-bellwether = Picks a player at night, who votes as she does the next day.
mayor-call-bellwether = <b>Bellwether</b> wakes up. Point at the player who will vote as you do tomorrow.

mafia-option-bellwether = { mafia-role-bellwether }
mafia-option-bellwether-auto = { -mafia-auto }
mafia-option-bellwether-always = { -mafia-always }
mafia-option-bellwether-never = { -mafia-never }

mafia-ability-icon-lead = 🔔
mafia-choice-lead = take over the vote of { $names }
mafia-deed-lead = an attempt on their vote
mafia-deed-led = vote taken over
