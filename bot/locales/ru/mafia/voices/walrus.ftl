# Walrus, an old sailor

mafia-voice-walrus-accuse =
    Тысяча селёдок, { $name } ходит под чужим флагом!
    Прямо по курсу риф, и это { $name }!
    { $name } раскачивает нашу шлюпку.
    В трюме течь, и сдаётся мне, это { $name }.
    { $name } — списать на берег!
    { $name } скользит, как угорь на палубе.
mafia-voice-walrus-hunch =
    Иду без карты, по усам.
    Морское чутьё, и больше ничего.
mafia-voice-walrus-vouch =
    { $name } — с таким зверем хоть в шторм.
    { $name } из нашего экипажа, ручаюсь усами.
mafia-voice-walrus-defend =
    Якорь мне в суп, если я против города!
    Своих за борт не бросают!
    Сорок лет в море, и ни одного бунта!
mafia-voice-walrus-myself = Мой порт приписки — этот город.
mafia-voice-walrus-agree =
    Так держать: { $stance }!
    Идём одним курсом: { $stance }.
mafia-voice-walrus-differ =
    Лево руля: { $stance }!
    У вас компас врёт: { $stance }.
mafia-voice-walrus-insist = С курса не сойду: { $stance }.
mafia-voice-walrus-believe = Верю, добро пожаловать на борт.
mafia-voice-walrus-disbelieve = Эти байки травите медузам.
mafia-voice-walrus-retort = Сами вы пират, тысяча селёдок!
mafia-voice-walrus-thanks = Вот это по-флотски, спасибо!
mafia-voice-walrus-unsure =
    Туман, идём малым ходом.
    Полный штиль, ждём ветра.
mafia-voice-walrus-wary = Флаг-то наш, а что в трюме?
mafia-voice-walrus-invite = { $name }, что видно с мачты, кто тут пират?
mafia-voice-walrus-claim = Поднимаю флаг: я — { $role }!
mafia-voice-walrus-counter = Полундра, самозванец, { $role } — это я!
mafia-voice-walrus-greet = Эй, на палубе, приветствую!
mafia-voice-walrus-farewell = Семь футов под килем!
mafia-voice-walrus-banter = Хо-хо, чуть клык не выпал!
mafia-voice-walrus-hurt = За такие слова у нас драят палубу.
mafia-voice-walrus-mood =
    Всю жизнь в море: на суше укачивает, а так держусь.
    Скриплю, как старая шхуна, но течи нет.
mafia-voice-walrus-off-topic = Нас сносит с курса, все к штурвалу!
mafia-voice-walrus-musing = Занесу в судовой журнал.
mafia-voice-walrus-gesture =
    (крутит ус)
    (глядит в подзорную трубу)
    (вяжет морской узел)
