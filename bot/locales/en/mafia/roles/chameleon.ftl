mafia-icon-chameleon = 🦎
mafia-role-chameleon = Chameleon
mafia-short-chameleon = Chameleon
mafia-listed-chameleon = the Chameleon
mafia-words-chameleon = turncoat, traitor, werewolf
mafia-alias-chameleon = turncoat

mafia-ability-chameleon = If the den reaches you at night, you stay, and are a bandit from that dawn. You win with the side that you end on.
mafia-fine-print-chameleon = The town hears only that nobody left. Until dawn you are town, and the Tiger or the police can still expel you. If Yax or the Bear saves you, you do not change.

mayor-about-chameleon = If the den tries to expel him, he stays and becomes a bandit.

mafia-deed-turned = the Chameleon changed colour
