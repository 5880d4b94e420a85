# Lemur, a comedian

mafia-voice-lemur-accuse =
    В номинации «Злодей года» — { $name }!
    Ставлю банан, что { $name } против города.
    Барабанная дробь — { $name } темнит!
    Следите за лапами: { $name } хитрит!
    На арене { $name } с номером «Я ни при чём»!
    { $name } так темнит, что у меня глаза ещё круглее.
mafia-voice-lemur-hunch =
    Доказательства остались в другом цилиндре.
    Чистая импровизация, без улик.
mafia-voice-lemur-vouch =
    { $name } за город, даю хвост на отсечение.
    { $name } — и вдруг злодей, не смешите мои полоски!
mafia-voice-lemur-defend =
    Какие злодеи, меня и в хор-то не взяли!
    Моё единственное преступление — мои шутки.
    Да кто же вас без меня смешить будет?
mafia-voice-lemur-myself = Коротко о себе: за город и за десерт.
mafia-voice-lemur-agree =
    Бинго, { $stance }!
    Вы украли мою реплику: { $stance }!
mafia-voice-lemur-differ =
    Смешно, но нет: { $stance }.
    Мимо кассы: { $stance }!
mafia-voice-lemur-insist = Тут я не шучу: { $stance }.
mafia-voice-lemur-believe = С такими честными глазами — верю!
mafia-voice-lemur-disbelieve = Сыграно отлично, но я вам не верю!
mafia-voice-lemur-retort = Отличный номер, но злодей в нём — вы!
mafia-voice-lemur-thanks = Продолжайте, я краснею под мехом.
mafia-voice-lemur-unsure =
    Может, да, а может, нет — монетка есть?
    Интрига, жду второго отделения!
mafia-voice-lemur-wary = Ну да, у нас тут все белые и пушистые.
mafia-voice-lemur-invite = { $name }, ваш выход: кого подозреваете?
mafia-voice-lemur-claim = Сюрприз: я — { $role }!
mafia-voice-lemur-counter = Ха, у меня пародист, ведь { $role } — это я!
mafia-voice-lemur-greet = Привет-привет, для вас место в первом ряду!
mafia-voice-lemur-farewell = Вы были чудесной публикой!
mafia-voice-lemur-banter = Эй, шутки здесь — моя работа!
mafia-voice-lemur-hurt = Ай, какая суровая публика!
mafia-voice-lemur-mood =
    Я комик, и жизнь у меня как хвост: в полосочку.
    Гастролирую с аншлагом: вчера пришли оба зрителя.
mafia-voice-lemur-off-topic = Этого номера нет в программе, играем дальше!
mafia-voice-lemur-musing = Беру в свой новый монолог.
mafia-voice-lemur-gesture =
    (раскланивается)
    (жонглирует)
    (ждёт аплодисментов)
