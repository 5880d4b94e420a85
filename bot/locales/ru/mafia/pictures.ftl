# The words in pictures. A role's card also has its mafia-gist-ROLE.
# Names cannot be declined and their gender is unknown, so use the nominative and the present tense.

mafia-picture-side-town = за мирных
mafia-picture-side-criminals = за преступников
mafia-picture-side-loners = за себя
mafia-picture-night = Ночь
mafia-picture-night-about = Город засыпает

## The town's paper

mafia-paper-morning = Вестник Зверополиса
mafia-paper-evening = Вечерний Зверополис
mafia-paper-morning-of = утро { $day }-го дня
mafia-paper-evening-of = вечер { $day }-го дня
mafia-paper-quiet = Тихая ночь: все на месте
mafia-paper-out-night = { $name } покидает город
mafia-paper-out-vote = Город решил: уходит { $name }
mafia-paper-out-taken = Со Скунсом уходит { $name }
mafia-paper-several = Город покидают { $count ->
        [2] двое
        [3] трое
        [4] четверо
        [5] пятеро
       *[other] сразу { $count }
    }
mafia-paper-hidden = Роль скрыта
mafia-paper-nobody = Сегодня никого не изгоняют
mafia-paper-tie = Поровну: все остаются
mafia-paper-spared = Большинства нет: все остаются
mafia-paper-arrested = 🚔 Под арестом: { $names }
mafia-paper-barred = 🤐 Сегодня без голоса: { $names }
mafia-paper-doubled = ⚖️ Один из голосов засчитан дважды
mafia-paper-led = 🔔 За одного из жителей решила мисс Барашкис
mafia-paper-other-votes = за остальных — ещё { $count }
mafia-paper-quote = Мэр: { $line }
mafia-paper-parting = { $name }: «{ $line }»
