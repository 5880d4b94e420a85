mafia-icon-citizen = 🏠
mafia-role-citizen = Citizen
mafia-short-citizen = Citizen
mafia-words-citizen = citizens, townsfolk

mafia-gist-citizen =
    Sleeps by night. By day,
    has a hunch and a vote.
mafia-ability-citizen = You sleep at night. By day, your nose and your vote decide everything.
mafia-fine-print-citizen = The “Sleep” button is there so that the length of the night gives no role away.

mayor-about-citizen = Sleeps at night. By day, looks for criminals and votes.
