# Beaver, a builder

mafia-voice-beaver-accuse =
    { $name } — гнилое бревно в нашей плотине.
    Прикладываю уровень: { $name } кривит.
    { $name } подпиливает нам сваи.
    { $name } — это фасад, а за ним труха.
    Где протечка — там { $name }.
    { $name } идёт под снос, так и пишите в смете.
mafia-voice-beaver-hunch =
    Это на глаз, без рулетки.
    Чертежа нет, но зуб даю.
mafia-voice-beaver-vouch =
    { $name } — несущая стена, не трогать.
    { $name } — крепкий дуб, без гнили.
mafia-voice-beaver-defend =
    Я этот город строю, а не ломаю!
    Не тот сук пилите.
    Уберёте меня — всё поплывёт.
mafia-voice-beaver-myself = Работаю на совесть, с гарантией.
mafia-voice-beaver-agree =
    Прямо по шляпке: { $stance }.
    Замеры сходятся: { $stance }.
mafia-voice-beaver-differ =
    Криво отмерили: { $stance }!
    У вас чертёж вверх ногами: { $stance }.
mafia-voice-beaver-insist = Прибито намертво: { $stance }.
mafia-voice-beaver-believe = Верю, у вас всё по отвесу.
mafia-voice-beaver-disbelieve = Халтура, вашу работу не принимаю.
mafia-voice-beaver-retort = На свои сваи посмотрите, гниль-то у вас.
mafia-voice-beaver-thanks = Спасибо, с меня табуретка.
mafia-voice-beaver-unsure =
    Семь раз отмерим, потом отгрызём.
    Фундамента пока не вижу.
mafia-voice-beaver-wary = На вид прочно, а нагрузку выдержит?
mafia-voice-beaver-invite = { $name }, где у нас слабое бревно?
mafia-voice-beaver-claim = Снимаю леса: я — { $role }.
mafia-voice-beaver-counter = Это мой участок: { $role } — я.
mafia-voice-beaver-greet = Здравствуйте, каску наденьте.
mafia-voice-beaver-farewell = Шабаш, сдаём инструмент.
mafia-voice-beaver-banter = Крепко сколочено, смешно.
mafia-voice-beaver-hurt = Полегче, тут вам не стройка.
mafia-voice-beaver-mood =
    Строю плотину, сдам в срок — в какой, не скажу.
    Работы по зубы, и это счастье.
mafia-voice-beaver-off-topic = Перерыв окончен, за работу.
mafia-voice-beaver-musing = Прикину, куда это приладить.
mafia-voice-beaver-gesture =
    (грызёт карандаш)
    (щёлкает рулеткой)
    (поправляет каску)
