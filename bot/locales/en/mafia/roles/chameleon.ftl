mafia-icon-chameleon = 🦎
mafia-role-chameleon = Chameleon
mafia-short-chameleon = Chameleon
mafia-words-chameleon = turncoat, traitor, werewolf
mafia-alias-chameleon = turncoat

mafia-gist-chameleon =
    If the den comes calling,
    turns bandit instead.
mafia-ability-chameleon = If the den reaches you at night, you stay, and are a bandit from that dawn. You win with the side that you end on.
mafia-fine-print-chameleon = The den is told of your change, and the town is not. No public count of criminals includes you. Until dawn you are town, and the Tiger or the police can still expel you. If Yax or the Bear saves you, you do not change.

mayor-about-chameleon = If the den tries to expel him, he stays and becomes a bandit.

mafia-changed-chameleon = { $was } turned bandit
mafia-turned-chameleon = 🦎 <b>The den came for you last night, and you changed colour.</b> You are a bandit now. The town does not know.
mafia-turned-den = 🦎 <b>{ $name } joins the den.</b> You came for the Chameleon, who stays in town and plays for the criminals from this morning.
mafia-deed-turned = the Chameleon changed colour
