# The panel for a vote.

mafia-vote = 🗳 <b>Day { $day }: the vote</b>
mafia-runoff = 🗳 <b>Day { $day }: the second vote</b>
mafia-confirmation = 🗳 <b>Day { $day }: confirmation</b>
mafia-vote-one = Expel <b>{ $name }</b>, or let them stay? { mafia-vote-finality }
mafia-vote-one-no-sparing = Expel <b>{ $name }</b>? { $changeable ->
        [on] One vote is enough. { mafia-vote-finality }
       *[off] One vote is enough, and yours is final.
    }
mafia-vote-you = You are the only candidate. The town is deciding whether you stay.
mafia-vote-you-no-sparing = You are the only candidate. You stay only if everyone abstains.
mafia-vote-several = Who must leave town? { mafia-vote-finality }
mafia-vote-everyone = With no nominations, everyone is a candidate. Who must leave town? { mafia-vote-finality }
mafia-vote-finality = { $changeable ->
        [on] You may change your vote until everyone has voted.
       *[off] Your vote is final.
    }
mafia-vote-awaited = Still thinking: { $names }
mafia-vote-turnout = The ballot is secret. Votes cast: { $cast } of { $voters }.
mafia-vote-sealed = Ballots are sealed until the count. Votes cast: { $cast } of { $voters }.
mafia-vote-due = ⏳ The count begins { $due }.
mafia-tally-spare = let them stay
mafia-tally-led = { $name } (🔔 led by Bellwether)
mafia-tally-abstain = abstained
mafia-ballot-vote = expel { $name }
mafia-ballot-spare = let them stay
mafia-ballot-abstain = abstain
