### The choice of a lone player who is out, while computer players finish the game

watch-offer =
    🍿 <b>Досмотрим?</b>
    Покажу, кто есть кто, что творилось по ночам и как игра пошла без вас. А можно сразу узнать итог или начать новую.
watch-over = Эта игра уже закончилась, её итог — в чате.
watch-not-yours = Выбирает тот, кто играл. Итог скоро увидят все.

button-watch = 👁 Досмотреть со всеми тайнами
button-show-result = 🏁 К итогу
button-watch-later = 👁 Как доиграли компьютеры

mafia-watch-roles = 👁 <b>Кто есть кто на самом деле</b>
