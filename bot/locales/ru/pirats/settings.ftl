### The game's name, options, timers and achievements

pirats-title = Крысары сточных вод
pirats-pitch = Рассадите команду по трём кораблям и поделите сокровища. Настольная игра на 2–5 человек прямо в чате.
pirats-command = Сыграть в «Крысаров»
pirats-option-crews = Команды
pirats-option-crews-own = у каждого своя
pirats-option-crews-same = у всех одинаковые
pirats-option-abilities = Способности
pirats-option-abilities-on = включены
pirats-option-abilities-off = выключены
pirats-option-weasel = Второе действие
pirats-option-weasel-printed = любой фигуркой
pirats-option-weasel-narrow = только куницей
pirats-option-board = Поле
pirats-option-board-picture = картинкой
pirats-option-board-text = текстом
pirats-options-about = Одинаковые команды уравнивают шансы, а без способностей проще сыграть первую партию. По книге вторым действием, которое даёт куница, может ходить любая фигурка; «только куницей» — домашнее правило.
pirats-timer-turn = Ход
pirats-timer-choice = Выбор внутри хода
pirats-same-crews = За этим столом у всех одни и те же четыре вида.
pirats-no-abilities = За этим столом способности выключены: все фигурки равны.
pirats-narrow-weasel = За этим столом вторым действием куницы может ходить только она сама.

pirats-feat-boarder = На абордаж!
pirats-feat-boarder-about = Стать капитаном прямо с берега
pirats-feat-family = Семейный подряд
pirats-feat-family-about = Отплыть с тремя своими фигурками на одном корабле
pirats-feat-racer = Гоночная улитка
pirats-feat-racer-about = За один ход проползти улиткой два лишних места
pirats-feat-taxman = Таможня
pirats-feat-taxman-about = Собрать енотом три карты за партию
pirats-feat-gourmet = Гурман
pirats-feat-gourmet-about = Набрать очки во всех пяти цветах
pirats-feat-cannery = Консервный завод
pirats-feat-cannery-about = Набрать на консервах 20 очков или больше
