### Tips in a first solo game. Keep each within four lines of a phone's screen, and Pirats' within three.

tip = 💡 <i>{ $text }</i>
button-tips-off = 🔕 No more tips
button-own-tips = 💡 Beginner’s tips: { $state ->
        [on] on
       *[off] off
    }
toast-tips-off = No more tips. You can turn them back on in /settings.
toast-tips-on = Tips are on. I will show them afresh when you play against computers.

mafia-tip-talk = Type here in your own words, and the computers answer. Lost? Just ask “what should I do?”
mafia-tip-nominate = The vote is among those nominated, and you may change your nominee. Said enough? Tap “Ready to vote”.
mafia-tip-vote = Whoever gets the most votes leaves. Note who votes how: accomplices tend to spare each other.
mafia-tip-sleep = While you sleep, the town’s enemies pick whom to expel. Your time is the day: listen, and vote.
mafia-tip-ability = Night moves are secret. Think twice before naming your role by day: enemies listen too. See /role.
mafia-tip-den = The den knows its own, and the town does not. Pick whom to expel, and act the honest citizen by day.
mafia-tip-morning = Read the morning’s news, and recall who argued with whom. Ask anyone: “who do you suspect?”
mafia-tip-out = Everyone goes out sometimes. Watch the rest: with the roles shown, you can see who bluffs and how.

pirats-tip-turn = Tap a figure and a seat, or draw two cards. A seat costs cards of that ship: see “My hand”.
pirats-tip-captain = Head for the captain’s seat 👑: a ship sails once it has one. Those nearer the bow pick booty first.
pirats-tip-weasel = The weasel gives you a second action. It is optional: you may save your cards.
pirats-tip-discard = Keep the cards of the ship that you are aiming for.
pirats-tip-booty = These points include your bonuses.
