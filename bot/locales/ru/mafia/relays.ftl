# Messages that the bot forwards in private: in the den, as last words, and among those who are out.

mafia-relay-den = 🐺 <b>{ $name }:</b> { $text }
mafia-relay-den-sent = 🐺 Передано в логово.
mafia-relay-floor = 🎤 <b>{ $name }:</b> { $text }
mafia-relay-floor-sent = 🎤 Передано всему городу.
mafia-relay-outcasts = 🧳 <b>{ $name }:</b> { $text }
mafia-relay-outcasts-sent = 🧳 Передано изгнанным. В городе этого не услышат.

## Answers to a parting line for the morning's paper

mafia-parting-line-printed = ✍️ Ваша строка идёт в утреннюю газету. Что написано пером — уже не исправить.
mafia-parting-line-unfit = ✍️ { $length ->
        [0] Газета печатает только текст, до { $limit } знаков.
       *[other] Для газеты длинновато: она печатает до { $limit } знаков, а у вас { $length }.
    } Напишите ещё раз, пока слово за вами.
mafia-parting-line-late = ✍️ В газету это уже не попадёт: номер сдан.
