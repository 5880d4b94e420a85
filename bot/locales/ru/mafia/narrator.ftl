# The narrator's announcements to the group: the opening, each dawn and each verdict.
# These are the facts. His comments on them are in says/.
# Names cannot be declined and their gender is unknown, so use the nominative and the present tense.

mafia-says = 🦁 { $line }

mafia-opening = 🦁 <b>Говорит мэр Златогрив!</b>
mafia-opening-no-gang = Банды в этой игре нет: враг действует в одиночку.
mafia-opening-classic = 🃏 Колода — <b>«Классика»</b>: комиссар, доктор, дон и мафия на наш лад.
mafia-opening-city = 🃏 Колода — <b>«Большой город»</b>.
mafia-opening-chaos = 🃏 Колода — <b>«Хаос»</b>. Выпасть могла любая роль, а какие выпали, вы узнаете только в конце.
mafia-opening-own = 🃏 Колода сегодня <b>своя</b>.
mafia-opening-guests = Гостей города придумали мы, в настольной игре их нет. Кто что умеет: <code>/rules гости</code>
mafia-opening-deck = <b>Роли в этой игре</b>
mafia-opening-cards = Ваша роль ждёт вас <a href="{ $url }">в личном чате со мной</a>.

mafia-house = <b>Домашние правила</b>
mafia-house-secret_ballot = • Тайное голосование: видно, сколько голосов, но не видно чьих.
mafia-house-confirmation = • Подтверждение: перед изгнанием город голосует ещё раз, за или против.
mafia-house-last_words = • Последнее слово: изгнанные могут высказаться на прощание. Все, кроме раскрытого Ника.
mafia-house-sealed_ballot = • Голоса в конвертах: кто как голосует, видно только после подсчёта.
mafia-house-runoff = • Второй тур: при равенстве голосов город голосует ещё раз.
mafia-house-hidden_roles = • Закрытые роли: кем были выбывшие, город узнает только в конце игры.
mafia-house-sparing = • Голос «оставить»: если кандидат один, можно голосовать и против его изгнания.
mafia-house-night_first = • Сначала ночь: игра начинается с ночи, а не с обсуждения.
mafia-house-boss_decides = • Решает босс: логову не нужно единогласие. Уходит тот, кого выбрали чаще, а при равенстве решает мистер Биг.
mafia-house-changeable_votes = • Можно переголосовать: голос можно менять до подсчёта.
mafia-house-see_all = • Изгнанные видят всё: в личном чате им открываются роли и ночные ходы, но не раньше последнего слова.
# Only in games of editions 1 and 2.
mafia-house-by_the_book = • По книге: если кандидат один, голоса «оставить» нет, а чьим голосом распорядилась Барашкис, мэр говорит вслух.
mafia-house-fewer = • На одного преступника меньше обычного, но хотя бы один.
mafia-house-more = • На одного преступника больше обычного.

mafia-dawn = 🌅 <b>Утро { $day }-го дня</b>
mafia-dawn-quiet = Этой ночью никого не изгнали.
mafia-dawn-arrest = 🚔 Под арестом: <b>{ $name }</b>. Говорить можно, голосовать и действовать ночью — нет.
mafia-dawn-barred = 🤐 <b>{ $name }</b> сегодня не голосует: от такого предложения не отказываются.
mafia-parting-line =
    ✍️ <b>{ $name }</b> пишет в газету:
    <blockquote>«{ $line }»</blockquote>

mafia-out-night = 🧳 Город покидает <b>{ $name }</b> — { $role }.
mafia-out-taken = 🦨 Вместе со Скунсом город покидает <b>{ $name }</b> — { $role }.
mafia-out-vote = ⚖️ По решению жителей город покидает <b>{ $name }</b> — { $role }.
mafia-out-left = 🚶 <b>{ $name }</b> выходит из игры. Роль — { $role }.
mafia-out-idle = 💤 <b>{ $name }</b> бездействует второй день и выбывает. Роль — { $role }.
mafia-gone-night = 🧳 Город покидает <b>{ $name }</b>.
mafia-gone-taken = 🦨 Вместе со Скунсом город покидает <b>{ $name }</b>.
mafia-gone-vote = ⚖️ По решению жителей город покидает <b>{ $name }</b>.
mafia-gone-left = 🚶 <b>{ $name }</b> выходит из игры.
mafia-gone-idle = 💤 <b>{ $name }</b> бездействует второй день и выбывает.

mafia-verdict-own-goal = Для этой роли изгнание — победа!
mafia-verdict-plays-on = Игра продолжается.
mafia-verdict-nobody = ⚖️ <b>Сегодня никого не изгоняют.</b>
mafia-verdict-tie = ⚖️ <b>При подсчёте вышло поровну — сегодня никого не изгоняют.</b>
mafia-verdict-spared = ⚖️ <b>За изгнание нет большинства — сегодня все остаются.</b>
mafia-verdict-runoff = ⚖️ <b>При подсчёте вышло поровну — будет второй тур.</b> В нём: { $names }.
mafia-verdict-pending = ⚖️ Выбор города — <b>{ $name }</b>. Осталось его подтвердить.
mafia-verdict-heads = Голоса: { $tally }.
mafia-verdict-no-votes = Голосов нет.
mafia-verdict-led = 🔔 По воле мисс Барашкис <b>{ $name }</b> голосует так: { $ballot }. Ниже это уже учтено.
mafia-verdict-doubled = <b>Один из этих голосов засчитан дважды</b> — { $effect ->
        [tie] он и сравнял счёт
       *[other] он и решил исход
    }.
# Only in games of editions 1 and 2.
mafia-verdict-led-in-secret = Так голоса были поданы. Но за одного из жителей <b>тайно решила мисс Барашкис</b>, и это изменило итог.

mafia-released = 🔓 Когтяузера больше нет в городе, аресты сняты. На свободе: { $names }.
mafia-warned = 💤 { $names }, я весь день вас не слышал. Чтобы не выбыть, завтра обязательно выдвиньте кандидата или проголосуйте.
mafia-draw-looms = ⏳ Уже два дня и две ночи никто не выбывает. Ещё одни такие сутки — и будет ничья.
mafia-deserted = 🤖 Людей в игре не осталось. Компьютерные игроки доиграют сами.
