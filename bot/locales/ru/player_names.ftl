### Names for computer players and nameless people, and renaming

nameless = Игрок { $number }
computer-names = Барсук Белка Ёжик Лемур Жираф Зебра Кабан Коала Лама Лось Панда Рысь Сурок Морж Хомяк Бобр Выдра Тапир Верблюд Суслик Бегемот Пума Вомбат

renamed = ✏️ <b>{ $old }</b> меняет имя: теперь это <b>{ $new }</b>.
