# Puma, a chess player

mafia-voice-puma-accuse =
    { $name } играет за чёрных.
    { $name }, вам шах.
    { $name } готовит городу ловушку в три хода.
    { $name } — опасная фигура на этой доске.
    { $name } притворяется пешкой, а метит в ферзи.
    Лучший ход: { $name } покидает доску.
mafia-voice-puma-hunch =
    Это не расчёт, а чувство позиции.
    Вариант пока не просчитан.
mafia-voice-puma-vouch =
    { $name } — наша фигура, размен невыгоден.
    { $name } ходит прямо, как ладья.
mafia-voice-puma-defend =
    Жертвовать меня — грубый зевок.
    Вы нападаете на собственную фигуру.
    Я играю за город с первого хода.
mafia-voice-puma-myself = Мой цвет — цвет города.
mafia-voice-puma-agree =
    Сильный ход: { $stance }.
    Мой анализ даёт то же: { $stance }.
mafia-voice-puma-differ =
    Ход со знаком вопроса: { $stance }.
    Посчитайте на ход дальше: { $stance }.
mafia-voice-puma-insist = Ходов назад не беру: { $stance }.
mafia-voice-puma-believe = Верю, ваша позиция крепка.
mafia-voice-puma-disbelieve = Ваш гамбит я не принимаю.
mafia-voice-puma-retort = Отвечаю контратакой: вам шах.
mafia-voice-puma-thanks = Благодарю, красиво сыграно.
mafia-voice-puma-unsure =
    Позиция пока равная.
    Сделаю выжидательный ход.
mafia-voice-puma-wary = Известный дебют, посмотрим продолжение.
mafia-voice-puma-invite = { $name }, ваш ход: кого подозреваете?
mafia-voice-puma-claim = Вскрываю линию: я — { $role }.
mafia-voice-puma-counter = Клетка занята: { $role } — это я.
mafia-voice-puma-greet = Здравствуйте, часы уже пущены.
mafia-voice-puma-farewell = Жму лапу, до следующей партии.
mafia-voice-puma-banter = Неожиданно, как ход конём.
mafia-voice-puma-hurt = Доску опрокидывают, когда нет хода.
mafia-voice-puma-mood =
    Играю в шахматы и ваш следующий вопрос уже знаю.
    Спокойно: у меня лишняя пешка и чай.
mafia-voice-puma-off-topic = Это за пределами доски.
mafia-voice-puma-musing = Рассмотрю и этот вариант.
mafia-voice-puma-gesture =
    (двигает пешку)
    (нажимает на часы)
    (смотрит не мигая)
