mafia-icon-skunk = 🦨
mafia-role-skunk = Скунс
mafia-short-skunk = Скунс
mafia-words-skunk = камикадзе, мститель
mafia-alias-skunk = камикадзе

mafia-ability-skunk = Если вас изгонят голосованием, вы можете назвать игрока, который уйдёт вместе с вами.
mafia-fine-print-skunk = На выбор — 30 секунд, а в долгой игре — целая фаза. Защиты от вас нет. Если вас изгонят ночью, вы уйдёте в одиночку.

mayor-about-skunk = Если его изгонят голосованием, уводит с собой любого игрока.
