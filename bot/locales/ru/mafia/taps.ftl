# Button labels, the toasts that answer taps, and the reasons for refusing a move.

## Buttons

mafia-button-ready = 🙋 К голосованию
mafia-button-my-role = 🎭 Моя роль
mafia-button-deck = 🃏 Кто остался
mafia-button-claim = 💬 Я — { $role }
mafia-button-expel = 🚪 Изгнать
mafia-button-spare = 🏠 Оставить
mafia-button-abstain = Воздержаться
mafia-button-done = У меня всё
mafia-button-sleep = Спать
mafia-button-skip = Пропустить ход
mafia-button-pick-nobody = Никого не изгонять
mafia-button-den-page = ↔️ К выбору логова 🚪
mafia-button-own-page = ↔️ К своему ходу { $icon }
mafia-button-to-bot = 🌙 Сделать ночной ход
mafia-button-to-group = ↩️ В группу
mafia-button-private-panel = ✉️ В личном чате

## Toasts

mafia-toast-nominated = Ваш кандидат — { $name }. До голосования можно передумать.
mafia-toast-ready =
    { $needed ->
        [0] Принято. Большинство готово голосовать.
       *[other] Принято. До большинства не хватает: { $needed }.
    }
mafia-toast-voted = Принято: { $ballot }.
mafia-toast-voted-for-now = Принято: { $ballot }. До подсчёта можно передумать.
mafia-toast-done = Счастливого пути!
mafia-toast-picked = Ваш выбор в логове: { $pick }.
mafia-toast-chosen = Ваш выбор: { $choice }.
mafia-toast-asleep = Сладких снов!
mafia-toast-pair = { $name } и… кто ещё? Нажмите на второе имя.
mafia-toast-pair-dropped = Отменено. Нажмите на два разных имени.

## Refusals

mafia-refusal-game_over = Эта игра уже закончилась.
mafia-refusal-out = Вы уже вне игры — остаётся следить за партией.
mafia-refusal-no_return = Вернуться в эту партию нельзя. Ждём вас в следующей!
mafia-refusal-wrong_time = Сейчас для этого не время.
mafia-refusal-target_gone = Этого игрока уже нет в городе.
mafia-refusal-yourself = Себя выбрать нельзя.
mafia-refusal-bad_target = Этой ночью вы не можете выбрать этого игрока.
mafia-refusal-used_up = Эту способность вы уже израсходовали.
mafia-refusal-repeated = Это и есть ваш выбор, он уже принят.
mafia-refusal-already_ready = Ваша готовность уже учтена. Ждём остальных.
mafia-refusal-already_voted = Ваш голос уже принят, изменить его нельзя.
mafia-refusal-not_a_candidate = Этого игрока нет среди кандидатов.
mafia-refusal-several_candidates = Кандидатов несколько: выберите одного или воздержитесь.
mafia-refusal-no_sparing = Играем по книге: можно голосовать за изгнание или воздержаться.
mafia-refusal-barred = Мистер Биг лишил вас голоса на сегодня.
mafia-refusal-arrested = Под арестом нельзя ни голосовать, ни действовать ночью.
mafia-refusal-not_your_word = Сейчас слово не у вас.
mafia-refusal-not_your_ability = Ваша роль так не умеет.
mafia-refusal-needs_two = Нужно назвать двух разных игроков.
mafia-refusal-needs_a_pick = Выберите, кого изгнать, или нажмите «Никого не изгонять».
mafia-refusal-night_closed = Ночные ходы уже не принимаются. Скоро рассвет.
mafia-refusal-talked_out = На сегодня хватит: реплик в день — не больше { $lines }.
mafia-refusal-already_said = Вы это уже говорили.
mafia-refusal-cannot_say = Сейчас так сказать нельзя.
