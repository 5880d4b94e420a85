# What computer players say in games with guests. ../../en/mafia/speech_guests.ftl explains the keys.
# As in speech.ftl, no wording reveals the gender of the speaker or of anyone named.

## Claims, and replies to a person's claim

mafia-spoken-owl = { mafia-role-owl }
mafia-claim-as-owl =
    Кого заговорю, тому ночью не до дел.
    Мои ночные беседы кончаются только с рассветом.
mafia-night-as-owl =
    Всю ночь мы беседовали — я и { $name }, но выводов пока нет.
    Мой ночной собеседник — { $name }, но это ещё ничего не доказывает.
mafia-believe-as-owl = Сова? Верю. Только ко мне с разговорами не прилетайте.
mafia-disbelieve-as-owl = Сова? Вы нам просто зубы заговариваете.
mafia-wary-as-owl = Сова, значит? Ухать-то всякий умеет.

mafia-spoken-bear = { mafia-role-bear }
mafia-claim-as-bear =
    Кого охраняю, за того и уйду, если придётся.
    За моей спиной можно спать спокойно.
mafia-believe-as-bear = Медведю верю. Постойте как-нибудь и у моей двери.
mafia-disbelieve-as-bear = Медведь? Шкура-то на вас с чужого плеча.
mafia-wary-as-bear = Медведь, говорите? Ночь покажет, кого вы заслоните.

mafia-spoken-bat = { mafia-role-bat }
mafia-claim-as-bat =
    Вишу под крышей и вижу, кто к кому ходит.
    По ночам слежу за чужими дверями.
mafia-night-as-bat =
    Дверь { $of } была у меня на виду всю ночь, но обвинить некого.
    Ночь прошла под крышей у { $of }, и улик она не принесла.
mafia-believe-as-bat = Летучей мыши верю. Следите за дверями и дальше.
mafia-disbelieve-as-bat = Летучая мышь? У вас и правда всё вверх ногами.
mafia-wary-as-bat = Летучая мышь? В темноте легко и обознаться.

mafia-spoken-cat = { mafia-role-cat }
mafia-claim-as-cat =
    Всегда падаю на лапы.
    Из тех, кого с первого раза не выставишь.
mafia-believe-as-cat = Кошке верю. Поделитесь удачей с городом.
mafia-disbelieve-as-cat = Кошка? Мурлычете вы фальшиво.
mafia-wary-as-cat = Кошка? Удобная роль: и рассказывать нечего.

mafia-spoken-skunk = { mafia-role-skunk }
mafia-claim-as-skunk =
    Если меня выгонят голосованием, прихвачу кого-нибудь с собой.
    Прежде чем голосовать, подумайте: я ухожу только в компании.
mafia-believe-as-skunk = Скунсу верю. И на всякий случай отойду подальше.
mafia-disbelieve-as-skunk = Скунс? Тут пахнет не Скунсом, а обманом.
mafia-wary-as-skunk = Скунс? Так говорят все, кто боится голосования.

mafia-spoken-cadet = { mafia-role-cadet }
mafia-claim-as-cadet =
    Все проверки полиции проходят через мои лапы.
    Учусь у полиции и знаю, что она выяснила.
mafia-believe-as-cadet = Стажёру верю. Берегите полицейские записи.
mafia-disbelieve-as-cadet = Стажёр? Значок-то у вас картонный.
mafia-wary-as-cadet = Стажёр? Удостоверение бы посмотреть.

mafia-spoken-chameleon = { mafia-role-chameleon }
mafia-claim-as-chameleon =
    И цвет у меня по-прежнему городской.
    Окраску менять не собираюсь.
mafia-believe-as-chameleon = Хамелеону верю. По крайней мере, до утра.
mafia-disbelieve-as-chameleon = Хамелеон? По-моему, цвет у вас уже не наш.
mafia-wary-as-chameleon = Хамелеон? Знать бы ещё, какого вы сегодня цвета.
