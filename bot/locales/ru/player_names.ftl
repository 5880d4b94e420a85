### Names for computer players and nameless people, and renaming

nameless = Игрок { $number }

computer-name-badger = Барсук
computer-name-beaver = Бобр
computer-name-bison = Бизон
computer-name-boar = Кабан
computer-name-camel = Верблюд
computer-name-gerbil = Суслик
computer-name-giraffe = Жираф
computer-name-hamster = Хомяк
computer-name-hedgehog = Ёжик
computer-name-hippo = Бегемот
computer-name-koala = Коала
computer-name-lemur = Лемур
computer-name-llama = Лама
computer-name-lynx = Рысь
computer-name-marmot = Сурок
computer-name-moose = Лось
computer-name-otter = Выдра
computer-name-panda = Панда
computer-name-puma = Пума
computer-name-squirrel = Белка
computer-name-tapir = Тапир
computer-name-walrus = Морж
computer-name-wombat = Вомбат
computer-name-zebra = Зебра

renamed = ✏️ <b>{ $old }</b> меняет имя: теперь это <b>{ $new }</b>.
