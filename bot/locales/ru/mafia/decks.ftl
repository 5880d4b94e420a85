# Decks: their names, what they hold, and why one is refused.

mafia-deck-box = Из коробки
mafia-deck-classic = Классика
mafia-deck-city = Большой город
mafia-deck-chaos = Хаос
mafia-deck-own = Своя колода
mafia-deck-about-box = роли из настольной игры
mafia-deck-about-classic = комиссар, доктор, дон и мафия
mafia-deck-about-city = коробка и гости города
mafia-deck-about-chaos = каждый раз новый тайный состав
mafia-deck-example = Джуди, Якс, Тигр, 2 бандита

## What people type: the word for "deck", each deck's names, and more names for roles

mafia-deck-words = колода, колоду, колодой
mafia-deck-words-box = коробка, коробку, из коробки, коробочная, сброс
mafia-deck-words-classic = классика, классику, классическая, классическую, классик
mafia-deck-words-city = город, большой город, городская, сити
mafia-deck-words-chaos = хаос
mafia-deck-words-own = своя, свою, моя колода, наша колода, своей колодой
mafia-deck-words-bandit = мафия, маф, мафиози, мафиозо, волк
mafia-deck-words-citizen = житель, мир, мирняк, горожанка, красный
mafia-deck-words-judy = ком, комисар, коп, каттани, катани, комиссар каттани
mafia-deck-words-crow = журналистка
mafia-deck-words-yax = док, лекарь
mafia-deck-words-mr_big = дон мафии, босс, крестный отец

## What a deck holds

mafia-deck-summary =
    { $deck } на { $players } { $players ->
        [one] игрока
        [few] игрока
       *[other] игроков
    }: { $holds }.
mafia-deck-secret = любые роли, а какие — тайна до конца игры
mafia-deck-shortfall = Если игроков будет меньше { $fewest }, сыграем колодой из коробки.
mafia-deck-officers =
    { $count ->
        [1] полицейский
       *[other] полицейских: { $count }
    }
mafia-deck-helpers =
    { $count } { $count ->
        [one] мирный с особой ролью
       *[other] мирных с особой ролью
    }
mafia-deck-criminals =
    { $count } { $count ->
        [one] преступник
        [few] преступника
       *[other] преступников
    }
mafia-deck-loners =
    { $count } { $count ->
        [one] одиночка
        [few] одиночки
       *[other] одиночек
    }
mafia-deck-citizens =
    { $count } { $count ->
        [one] горожанин
        [few] горожанина
       *[other] горожан
    }

## Why a deck is refused

mafia-deck-flaw-unknown_role = Не знаю роли «{ $word }».
mafia-deck-meant = Может быть, { $role }?
mafia-deck-flaw-too_many = Ролей в колоде — { $count }, а мест за столом не больше { $most }.
mafia-deck-flaw-repeated = Роль «{ $role }» может быть только одна. Повторяются лишь горожане и бандиты.
mafia-deck-flaw-two_officers = Полицейский в колоде только один, а здесь и { $role }, и { $other }.
mafia-deck-flaw-no_enemy = Городу не с кем бороться: добавьте преступника или Тигра.
mafia-deck-flaw-needs_officer = Для роли «{ $role }» нужен полицейский — например, Джуди.
mafia-deck-flaw-needs_criminals = Для роли «{ $role }» { $count ->
        [1] нужен хотя бы один преступник
       *[other] нужны хотя бы { $count } преступника
    }.
mafia-deck-flaw-won_at_the_deal = { $side } победят сразу после раздачи, даже если игроков { $most }. Уберите часть этих ролей.
mafia-deck-flaw-empty = Не вижу ни одной роли.
mafia-deck-flaw-too_long = Список слишком длинный: читаю не больше { $most } знаков.
mafia-deck-flaw-stray_number = Не понимаю, к какой роли относится число { $word }. Пишите так: 2 бандита.
mafia-deck-flaw-change = Это похоже на правку, а мне нужен весь состав. Добавить или убрать одну роль можно кнопками: отправьте /deck и нажмите ✏️.
mafia-deck-flaw-name_among_roles = «{ $word }» — готовая колода. Назовите либо её одну, либо роли.

## The pages of buttons that build a deck

mafia-deck-page-town = Город
mafia-deck-page-guests = Гости
mafia-deck-page-foes = Соперники

## Changes that may make a deck fairer

mafia-deck-remedy-add = добавить — { $roles }
mafia-deck-remedy-remove = убрать — { $roles }
mafia-deck-remedy-option = выбрать «{ $name }: { $value }»
