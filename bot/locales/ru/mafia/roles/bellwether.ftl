mafia-icon-bellwether = 🐑
mafia-role-bellwether = Мисс Барашкис
mafia-short-bellwether = Барашкис
mafia-words-bellwether = овечка

mafia-gist-bellwether =
    Ночью выбирает, кто завтра
    проголосует так же, как она.
mafia-ability-bellwether = Каждую ночь вы можете выбрать игрока: назавтра его голос при подсчёте станет таким же, как ваш.
mafia-fine-print-bellwether = Игрок голосует как обычно, а при подсчёте { $open_leads ->
        [on] мэр объявляет о подмене всем, не называя вас
       *[off] узнаёт о подмене в личном чате
    }. Если вы не голосуете, остаётся его собственный голос. Права голоса подмена не возвращает.
mafia-prompt-bellwether = 🔔 Кто завтра проголосует так же, как вы?
mafia-turn-bellwether = Мисс Барашкис подчиняет голос.

mayor-about-bellwether = Ночью выбирает игрока, и завтра тот голосует так же, как она.
mayor-call-bellwether = Просыпается <b>мисс Барашкис</b>. Покажи, кто завтра проголосует так же, как ты.

mafia-option-bellwether = { mafia-role-bellwether }
mafia-option-bellwether-auto = { -mafia-auto }
mafia-option-bellwether-always = { -mafia-always }
mafia-option-bellwether-never = { -mafia-never }

mafia-ability-icon-lead = 🔔
mafia-choice-lead = { $names } (власть над голосом)
mafia-deed-lead = попытка перехватить голос
mafia-deed-led = голос перехвачен
