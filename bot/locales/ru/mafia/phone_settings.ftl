# The mayor's phone: choosing the deck and the house rules.

mayor-deck-about-box = Только роли из печатной игры.
mayor-deck-about-classic = Комиссар, доктор, дон и мафия: Джуди, Якс, Мистер Биг и бандиты.
mayor-deck-about-city = Роли из коробки и гости города: чем больше стол, тем больше гостей. Карт для них в коробке нет.
mayor-deck-about-chaos = Роли каждый раз выпадают заново. За столом их список не тайна: вы прочитаете его вслух.
mayor-deck-about-own = Чтобы поменять роли, нажмите «Своя колода».

mayor-own = 🃏 <b>Своя колода</b>
mayor-own-flaw = ⚠️ { $flaw }
mayor-own-how = Нажмите на роль, чтобы добавить или убрать её. Остальные места займут горожане.

mayor-house = 📋 <b>Домашние правила</b>
mayor-house-how = «Как в клубе» — это сначала ночь, решает босс, голоса в конвертах, второй тур, подтверждение, голос «оставить» и последнее слово.
mayor-house-rule = <b>{ $rule }.</b> { $about }
mayor-house-in-force = 📋 <b>Правила:</b> { $rules }.

## Each rule as the mayor reads it aloud

mayor-house-secret_ballot = Голосуем с закрытыми глазами. Кто как голосовал, я не скажу.
mayor-house-sealed_ballot = Голосуем с закрытыми глазами, а потом я называю, кто как голосовал.
mayor-house-confirmation = Изгнание подтверждаем ещё одним голосованием.
mayor-house-last_words = Изгнанным даём последнее слово.
mayor-house-runoff = Если голосов поровну, проводим второй тур.
mayor-house-hidden_roles = Роли выбывших не открываем, и ночью я зову всех, даже их.
mayor-house-sparing = Если кандидат один, можно голосовать и против изгнания.
mayor-house-night_first = Игра начинается с ночи.
mayor-house-boss_decides = В логове решает большинство. Если поровну — Мистер Биг, а без него — кто показал раньше.
mayor-house-changeable_votes = Перед подсчётом голос можно один раз изменить.
mayor-house-see_all = Изгнанные могут ночью не закрывать глаза.
