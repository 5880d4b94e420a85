mafia-icon-tiger = 🐅
mafia-role-tiger = Tiger
mafia-short-tiger = Tiger
mafia-words-tiger = serial killer, maniac, sk
mafia-alias-tiger = maniac

mafia-gist-tiger =
    Expels by night.
    Is nobody's friend.
mafia-ability-tiger = Each night you may expel one player, town or criminal.
mafia-fine-print-tiger = While you are in the game, neither the town nor the criminals can win. The den moves before you, and the police after. A check reveals you, but you cannot be arrested.
mafia-prompt-tiger = 🚪 Whom do you expel tonight?
mafia-turn-tiger = The Tiger expels.

mayor-about-tiger = Expels one player each night.
mayor-call-tiger = <b>The Tiger</b> wakes up. Point at the player you expel.

mafia-team-tiger = Tiger
mafia-goal-tiger = You play for yourself. Your goal is to be one of the last two.
mafia-plays-for-tiger = playing alone, against everyone
mafia-prospects-tiger = You played alone, so this game is lost.
mayor-side-tiger = Plays alone, and wins as one of the last two.
mafia-verdict-tiger = 🦁 { $wording ->
        [0] So that is who roared at night! He told me it was snoring.
        [1] A striped page of our history has been turned.
        [2] The Tiger is caught! One big cat is enough for this city.
       *[3] The hunt is over. Mind the gate on your way out.
    }
mafia-result-tiger =
    <b>The Tiger wins!</b>
    🦁 { $wording ->
        [0] While you all suspected each other, the Tiger threw you out one by one.
        [1] Zootopia has become very quiet, and very striped.
        [2] One against all, and the city is his. I take off my mane to him.
       *[3] We seem to have a new mayor. Nobody is left to object.
    }
mafia-retell-ended-tiger = The Tiger wins
