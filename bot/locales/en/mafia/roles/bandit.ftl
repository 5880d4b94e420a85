mafia-icon-bandit = 🐺
mafia-role-bandit = Bandit
mafia-short-bandit = Bandit
mafia-listed-bandit = the bandits
mafia-words-bandit = bandits, criminal

mafia-gist-bandit =
    Hunts with the gang at night.
    An honest soul by day.
mafia-ability-bandit = Each night the den picks someone to expel. By day, pass for an honest citizen.
mafia-fine-print-bandit = The den knows who is in it, but not their roles. If Nick is in the deck, one of your own is playing for the town.

mayor-about-bandit = Wakes in the den at night to pick whom to expel. Acts honest by day.
