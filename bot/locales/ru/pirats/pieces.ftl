### The names of cards, ships, species and booty

pirats-ship-fish = Рыба
pirats-ship-cat = Кошка
pirats-ship-bird = Птица
pirats-of-fish = «Рыбы»
pirats-of-cat = «Кошки»
pirats-of-bird = «Птицы»
pirats-place = место { $berth } { $ship }
pirats-places = места { $berths } { $ship }
pirats-place-captain = место капитана { $ship }
pirats-suit-fish = { $count } { $count ->
        [one] рыба
        [few] рыбы
       *[many] рыб
    }
pirats-suit-fish-object = { $count } { $count ->
        [one] рыбу
        [few] рыбы
       *[many] рыб
    }
pirats-suit-cat = { $count } { $count ->
        [one] кошка
        [few] кошки
       *[many] кошек
    }
pirats-suit-cat-object = { $count } { $count ->
        [one] кошку
        [few] кошки
       *[many] кошек
    }
pirats-suit-bird = { $count } { $count ->
        [one] птица
        [few] птицы
       *[many] птиц
    }
pirats-suit-bird-object = { $count } { $count ->
        [one] птицу
        [few] птицы
       *[many] птиц
    }
pirats-no-cards = ни одной
pirats-held = Ваши карты: { $cards }.
pirats-and = { $others } и { $last }
pirats-or = { $others } или { $last }
pirats-species-raccoon = Енот
pirats-species-cockroach = Таракан
pirats-species-weasel = Куница
pirats-species-rat = Крыса
pirats-species-toad = Жаба
pirats-species-snail = Улитка
pirats-ability-raccoon = берёт с соперников карту за прыжок через него
pirats-ability-cockroach = платит на одну карту меньше
pirats-ability-weasel = после своего хода даёт второе действие
pirats-ability-rat = может взять два трофея
pirats-ability-toad = может не брать трофей и остаться на борту
pirats-ability-snail = после хода ползёт дальше, если повезёт с картой
pirats-booty-fries = Картошка фри
pirats-booty-noodles = Лапша
pirats-booty-burgers = Бургер
pirats-booty-dolls = Кукла
pirats-booty-cans = Консервы
pirats-take-fries = картошку фри ({ $value })
pirats-take-noodles = лапшу ({ $value })
pirats-take-burgers = бургер ({ $value })
pirats-take-dolls = куклу
pirats-take-cans = консервы
pirats-bonus-fries = { $count ->
        [1] кетчуп
       *[other] кетчупы
    }
pirats-bonus-noodles = чили
pirats-bonus-burgers = { $count ->
        [1] газировка
       *[other] газировки
    }
pirats-bonus-dolls = { $count ->
        [1] попугай
       *[other] попугаи
    }
pirats-bonus-cans = { $count ->
        [1] открывалка
       *[other] открывалки
    }
pirats-prize-fries = кетчуп (+{ $extra } к картошке)
pirats-prize-noodles = чили (+{ $extra } к лапше)
pirats-prize-burgers = газировка (+{ $extra } к бургерам)
pirats-prize-dolls = попугай (+{ $extra } к куклам)
pirats-prize-cans = открывалка (+{ $extra } к консервам)
pirats-haul-unused = { $kind }: приз без трофеев, 0
pirats-haul-extra = { $count } шт. × { $extra } ({ $bonus })
pirats-points = { $points ->
        [one] { $points } очко
        [few] { $points } очка
       *[many] { $points } очков
    }
# In the accusative case.
pirats-cards = { $count ->
        [one] { $count } карту
        [few] { $count } карты
       *[many] { $count } карт
    }
pirats-price-free = бесплатно
pirats-price-cards = { $count } { $count ->
        [one] карта
       *[other] карты
    } { $ship }
pirats-price = { pirats-price-cards }{ $toll ->
        [0] {""}
        [one] {" "}и ещё { $toll } еноту
       *[other] {" "}и ещё { $toll } енотам
    }
pirats-price-toll = { pirats-price-cards } { $toll ->
        [one] еноту
       *[other] енотам
    }
