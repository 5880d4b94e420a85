# The bot's own answers to typed questions about the game.

## Help

mafia-help-day =
    ☀️ This is the discussion: the town is deciding whom to suspect.
    1. Question the players, or say whom you suspect.
    2. Tap a name under the day’s message to nominate a candidate.
    3. Tap “{ mafia-button-ready }”.
    /status brings the buttons back.
mafia-help-voting = 🗳 In the day’s discussion, tap a name to nominate a candidate, and then “{ mafia-button-ready }”. Once most players are ready, I send a button for each candidate: choose one, or abstain. { mafia-vote-finality }
mafia-help-vote = You vote with the buttons, and you may abstain.
mafia-help-den = 🌙 The den is choosing whom to expel. Tap a name in the night’s message, or write it to me.
mafia-help-ability = Use the buttons in the night’s message, or write to me whom you choose. You may also skip tonight.
mafia-help-waiting = You have nothing to do just now: we are waiting for the others.
mafia-help-floor = 🎤 These are your last words. When you have finished, tap “{ mafia-button-done }”.
mafia-help-out = { mafia-refusal-out }
mafia-help-act = Abilities work at night. Whoever has one gets its buttons then.
mafia-help-change = To change your mind, write another name or tap another button.
mafia-help-talk = Write in your own words. In the discussion, the computer players understand accusations, good words, claimed roles and questions, and I answer questions about the game. If I am unsure, I ask or say so.

## Answers

mafia-answer-alive = Still playing: { $names }.
mafia-answer-out = <b>Out of the game</b>
mafia-answer-nobody-out = Nobody is out yet.
mafia-answer-exit = • { $name }: { $exit ->
        [vote] voted out
        [night] expelled at night
        [taken] taken along
        [left] left the game
        [idle] put out for idleness
       *[none] still playing
    }
mafia-answer-roles-hidden = Roles are hidden until the game ends.
mafia-answer-no-night = No night has passed yet.
mafia-answer-no-vote = The town has not voted yet.
mafia-answer-nobody-voted-out = ⚖️ That vote expelled nobody.
mafia-answer-no-nominees = Nobody is nominated yet.
mafia-answer-nominees-later = There are no candidates now: they are nominated in the day’s discussion.
mafia-answer-no-claims = Nobody who is still playing has claimed a role.
mafia-answer-no-claim = Nobody has claimed that role ({ $role }), and who really has it is a secret.
mafia-answer-deck = <b>The roles still in the game</b>
mafia-answer-role-dealt = { $role }: that role was dealt.
mafia-answer-role-absent = { $role }: that role is not in this game.
mafia-answer-role-shown = { $role }: that role is out.
mafia-answer-role-secret = { $role }: that role may have been dealt. { mafia-peek-secret }
mafia-answer-no-team = Your role comes with no list of partners.
mafia-answer-no-results = You have learned nothing at night so far.
mafia-answer-last-words = 🎤 <b>Last words</b>
mafia-answer-untimed = There is no time limit: we go on when everyone has moved.
mafia-answer-den = 🐺 The den’s picks so far:
mafia-answer-den-thinking = still thinking
mafia-answer-den-alone = 🐺 Nobody else has a pick, so it is up to you. Write a name.

## The bot's replies to small talk outside the discussion, by the intent's name

mafia-host-hello = 🦁 Hello to you too! The others will answer in the day’s discussion.
mafia-host-bye = 🦁 See you! /pause puts the game aside, and /stop ends it.
mafia-host-thanks = 🦁 You are welcome.
mafia-host-sorry = 🦁 No harm done.
mafia-host-praise = 🦁 That is good to hear!
mafia-host-insult = 🦁 It is a tense game, I know. You can tell them so in the discussion.
mafia-host-laugh = 🦁 I am glad that you are having fun.
mafia-host-joke = 🦁 Why does a sloth never lie? By the time he has finished, it has come true.
mafia-host-bot = 🦁 Quite so: I am a program, and so is every player with a 🤖.
mafia-host-mood = 🦁 Bearing up, thank you: a town does not run itself.
mafia-host-ok = 🦁 On we go, then.
mafia-host-wait = 🦁 Very well. For a longer break, there is /pause.
mafia-host-complain = 🦁 My sympathies. Such things happen in this town.
mafia-host-cheer = 🦁 That’s the spirit!
mafia-host-offtopic = 🦁 That is beyond me: I know only about our game.
