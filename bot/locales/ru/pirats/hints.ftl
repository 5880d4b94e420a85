## Hints: why a move is suggested

pirats-why-commands = Капитан первым выбирает трофей и получает приз: { $bonus }.
pirats-why-next-to-command = Отсюда всего один ход до места капитана, и оно пока свободно.
pirats-why-queues = { $ahead ->
        [0] Впереди пока никого, а кто ближе к носу, тот раньше выбирает трофей.
        [1] Трофеев в кладе три, а впереди пока только одна фигурка.
        [2] Трофеев в кладе три, а впереди пока две фигурки.
       *[other] Трофея не достанется, зато после рейса фигурка сможет даром сдвинуться вперёд.
    }
pirats-why-affords = С этими картами { $figure } сможет пойти на { $place }.
pirats-why-keeps = Так сохранятся карты { $ship }: чем больше карт одного корабля, тем дальше ход.
pirats-why-scores-most = Для вас это самый дорогой трофей здесь: { pirats-points }.
pirats-why-scores = { $points ->
        [0] Пока он ничего не стоит: очки за него даёт только приз того же цвета.
       *[other] Он сразу принесёт вам { pirats-points }.
    }
pirats-why-denies = Иначе его может взять { $name } и получить { pirats-points }.
pirats-why-awaits-bonus = Он подорожает, если добыть приз, который уже лежит на поле: { $bonus }.
pirats-why-broke = На ход фигуркой карт не хватает.
pirats-why-saves = С запасом карт потом можно будет пройти дальше за один ход.
pirats-why-stays = Жаба сохранит место до следующего клада, и платить за посадку снова не придётся.
pirats-why-passes = Это действие необязательное, и всё останется как есть.

## Hints: the points that the suggested move gives up, and what it gains for them

pirats-cost-booty = Можно взять { $booty } и сразу получить на { pirats-points } больше.
pirats-cost-seat = Другой ход — { $figure } на { $place } — дал бы за рейс примерно на { pirats-points } больше.
pirats-but-picks-again = Но в этом рейсе вы выбираете ещё раз и в сумме должны набрать не меньше: { pirats-points }.
pirats-but-costs-rival = Но тогда { $name } сможет получить на { pirats-points } больше.
pirats-but-gains = Но этот трофей даст { pirats-points }, если добыть приз, который уже лежит на поле: { $bonus }.
pirats-but-next-treasure = Зато жаба даром сохранит место, а в следующем кладе для вас есть трофей на { pirats-points }.
pirats-but-looks-ahead = Но в расчёте на несколько кругов выгоднее ход из подсказки.
