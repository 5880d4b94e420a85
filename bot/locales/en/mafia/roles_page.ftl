### /roles

mafia-roles-dealt = 🎭 <b>Roles in this game</b>
mafia-roles-deck = 🎭 <b>Roles in the deck “{ $deck }”</b>
mafia-roles-by-size = You will learn which of them are dealt when the game begins.
mafia-roles-secret = This deck may hold any roles, and which ones is a secret until the game ends.
mafia-roles-link-printed = 🎭 Roles in the box
mafia-roles-own = Citizens fill the other seats. This deck is dealt to { $fewest } players or more.
