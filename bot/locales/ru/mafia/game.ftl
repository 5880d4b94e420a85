# The game's name, and its pages and options in /settings.

mafia-title = Мафия в Зверополисе
mafia-options-about = Выберите, что настроить. Готовые наборы правил — на первой странице.
mafia-section-box = Состав коробки
mafia-section-box-about = Только для колоды из коробки. Знаменитость и лишний преступник занимают место горожанина, Мистер Биг — место бандита.
mafia-section-night = Ночь
mafia-section-night-about =
    { mafia-house-night_first }
    { mafia-house-boss_decides }
mafia-section-vote = Голосование
mafia-section-vote-about =
    • Тайное голосование: не видно, кто за кого. В конвертах — видно после подсчёта.
    { mafia-house-runoff }
    { mafia-house-confirmation }
    { mafia-house-sparing }
    { mafia-house-changeable_votes }
mafia-section-exits = Выбывшие
mafia-section-exits-about =
    { mafia-house-last_words }
    { mafia-house-hidden_roles }
    { mafia-house-see_all }
mafia-pitch = Город ищет преступников, а те по ночам изгоняют горожан. От 5 до 24 игроков.
mafia-command = Сыграть в «Мафию»

## Options and timers

-mafia-auto = как выпадет
-mafia-always = всегда
-mafia-never = никогда
-mafia-off = нет
-mafia-on = да

mafia-option-officer = Полицейский
mafia-option-officer-random = по жребию
mafia-option-secret_ballot = Тайное голосование
mafia-option-secret_ballot-off = { -mafia-off }
mafia-option-secret_ballot-sealed = в конвертах
mafia-option-secret_ballot-on = { -mafia-on }
mafia-option-confirmation = Подтверждение изгнания
mafia-option-confirmation-off = { -mafia-off }
mafia-option-confirmation-on = { -mafia-on }
mafia-option-last_words = Последнее слово
mafia-option-last_words-off = { -mafia-off }
mafia-option-last_words-on = { -mafia-on }
mafia-option-runoff = Второй тур
mafia-option-runoff-off = { -mafia-off }
mafia-option-runoff-on = { -mafia-on }
mafia-option-hidden_roles = Закрытые роли
mafia-option-hidden_roles-off = { -mafia-off }
mafia-option-hidden_roles-on = { -mafia-on }
# Only in games and records of editions 1 and 2.
mafia-option-by_the_book = По книге
mafia-option-sparing = Голос «оставить»
mafia-option-sparing-off = { -mafia-off }
mafia-option-sparing-on = { -mafia-on }
mafia-option-sealed_ballot = Голоса в конвертах
mafia-option-deck = Колода
mafia-option-deck-box = из коробки
mafia-option-deck-classic = классика
mafia-option-deck-city = большой город
mafia-option-deck-chaos = хаос
mafia-option-deck-own = своя
mafia-option-night_first = Сначала ночь
mafia-option-night_first-off = { -mafia-off }
mafia-option-night_first-on = { -mafia-on }
mafia-option-boss_decides = Решает босс
mafia-option-boss_decides-off = { -mafia-off }
mafia-option-boss_decides-on = { -mafia-on }
mafia-option-changeable_votes = Можно переголосовать
mafia-option-changeable_votes-off = { -mafia-off }
mafia-option-changeable_votes-on = { -mafia-on }
mafia-option-see_all = Изгнанные видят всё
mafia-option-see_all-off = { -mafia-off }
mafia-option-see_all-on = { -mafia-on }
mafia-option-criminals = Преступников
mafia-option-criminals-usual = как обычно
mafia-option-criminals-fewer = на одного меньше
mafia-option-criminals-more = на одного больше

mafia-timer-discussion = Обсуждение
mafia-timer-vote = Голосование
mafia-timer-night = Ночь
mafia-timer-second_pick = Второй выбор логова
mafia-timer-confirmation = Подтверждение
mafia-timer-last_words = Последнее слово
mafia-timer-parting = Выбор Скунса
