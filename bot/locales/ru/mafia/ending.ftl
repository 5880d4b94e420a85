# The result of a game, and the recap of its nights.
# Names cannot be declined and their gender is unknown, so use the nominative and the present tense.

mafia-result-draw =
    <b>Ничья</b>
    Три дня и три ночи никто не покидал город.
mafia-result-draw-deserted =
    <b>Ничья</b>
    Город опустел, и побеждать в нём некому.
mafia-result-own-goal = Личная победа: <b>{ $name }</b> — { $role }.
mafia-result-abandoned =
    <b>Игра закрыта</b>
    Два дня и две ночи никто не откликался. Победителей нет.
mafia-result-stopped =
    <b>Игра остановлена</b>
    Победителей нет.
mafia-result-winners = <b>Победители</b>
mafia-result-others = <b>Остальные</b>
mafia-result-roles = <b>Кто есть кто</b>
mafia-played-out = 🤖 Без людей партию доиграли компьютерные игроки.
mafia-own-fate = <b>{ $name }</b>, ваша роль — { $role }, ваша судьба — { $fate }.
mafia-own-win = Но ваша команда победила, а с ней и вы!
mafia-own-win-alone = Этого вы и добивались: победа ваша!
mafia-fate-vote = изгнание днём
mafia-fate-night = изгнание ночью
mafia-fate-taken = уход со Скунсом
mafia-fate-left = выход из игры
mafia-fate-idle = бездействие

mafia-recap = 📜 <b>Что на самом деле было по ночам</b>
mafia-deed-den = Логово
mafia-deed-nobody = 🕊 { $why ->
        [spared] Логово решило никого не изгонять
        [split] Логово не договорилось
        [absent] Никто из преступников не сделал выбора
       *[done] Логово никого не изгнало
    }
mafia-deed-foiled = ход сорван изгнанием
mafia-deed-moot = поздно, игрока уже изгнали
