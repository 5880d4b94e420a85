### /roles

mafia-roles-dealt = 🎭 <b>Роли в этой игре</b>
mafia-roles-deck = 🎭 <b>Роли колоды «{ $deck }»</b>
mafia-roles-by-size = Какие из них попадут в игру, узнаете в её начале.
mafia-roles-secret = В этой колоде могут оказаться любые роли, а какие именно — тайна до конца игры.
mafia-roles-link-printed = 🎭 Роли из коробки
mafia-roles-own = Остальные места занимают горожане. Эту колоду раздаю, если игроков не меньше { $fewest }.
