# The icon, name and description of each achievement. A result names many, so keep names short.

mafia-feat-bloodhound = Ищейка
mafia-feat-bloodhound-icon = 🐕
mafia-feat-bloodhound-about = Играя за город, помочь своим голосом изгнать двух преступников

mafia-feat-flawless = Без ошибок
mafia-feat-flawless-icon = ✨
mafia-feat-flawless-about = Своим голосом помочь поймать преступника и победить банду из двух и более, не изгнав днём ни одного мирного

mafia-feat-by_a_whisker = На волоске
mafia-feat-by_a_whisker-icon = 🪶
mafia-feat-by_a_whisker-about = Победить за город, оставшись в числе двух последних, в партии от 7 игроков

mafia-feat-last_laugh = Привет с вокзала
mafia-feat-last_laugh-icon = 🧳
mafia-feat-last_laugh-about = Покинуть город в первую же ночь — и всё равно победить

mafia-feat-long_haul = Долгая история
mafia-feat-long_haul-icon = ⏳
mafia-feat-long_haul-about = Продержаться до шестого дня и победить, не покинув город

mafia-feat-last_bandit = Один в поле воин
mafia-feat-last_bandit-icon = 🐺
mafia-feat-last_bandit-about = Победить, когда всю остальную банду изгнали

mafia-feat-clean_getaway = Шито-крыто
mafia-feat-clean_getaway-icon = 💼
mafia-feat-clean_getaway-about = Победить бандой из двух и более преступников, никого не потеряв

mafia-feat-off_the_hook = Как с гуся вода
mafia-feat-off_the_hook-icon = 🎭
mafia-feat-off_the_hook-about = Играя за преступников, попасться на проверке, но продержаться до победы

mafia-feat-fox_hunt = Охота на лис
mafia-feat-fox_hunt-icon = 🪤
mafia-feat-fox_hunt-about = Вместе с логовом разоблачить Ника

mafia-feat-hot_trail = По горячим следам
mafia-feat-hot_trail-icon = 🐾
mafia-feat-hot_trail-about = Играя за полицейского, выйти на преступника в первую же ночь

mafia-feat-thick_file = Толстое досье
mafia-feat-thick_file-icon = 📂
mafia-feat-thick_file-about = Играя за полицейского, найти проверками двух преступников

mafia-feat-paws_up = Лапы вверх!
mafia-feat-paws_up-icon = 🚔
mafia-feat-paws_up-about = Играя за Когтяузера, арестовать преступника и победить

mafia-feat-night_patrol = Ночной патруль
mafia-feat-night_patrol-icon = 🔦
mafia-feat-night_patrol-about = Играя за Буйволсона или Макрога, изгнать ночью врага города и ни разу не ошибиться

mafia-feat-tipped_scales = Решающий голос
mafia-feat-tipped_scales-icon = ⚖️
mafia-feat-tipped_scales-about = Изменить итог голосования способностью Джуди или Барашкис

mafia-feat-guardian = Полный дзен
mafia-feat-guardian-icon = 🛡
mafia-feat-guardian-about = Играя за Якса или Медведя, уберечь игрока от изгнания

mafia-feat-slow_and_sure = Тише едешь
mafia-feat-slow_and_sure-icon = 🦥
mafia-feat-slow_and_sure-about = Играя за Блица, найти две пары игроков из разных команд

mafia-feat-sly_fox = Хитрый лис
mafia-feat-sly_fox-icon = 🦊
mafia-feat-sly_fox-about = Играя за Ника, продержаться до победы города

mafia-feat-big_favour = Большая просьба
mafia-feat-big_favour-icon = 🎩
mafia-feat-big_favour-about = Играя за Мистера Бига, лишить голоса полицейского

mafia-feat-eyewitness = С поличным
mafia-feat-eyewitness-icon = 🦇
mafia-feat-eyewitness-about = Играя за Летучую мышь, увидеть врага города у дома того, кого в эту ночь изгнали

mafia-feat-broad_back = Широкая спина
mafia-feat-broad_back-icon = 🐻
mafia-feat-broad_back-about = Играя за Медведя, заслонить собой другого игрока и победить

mafia-feat-first_case = Первое дело
mafia-feat-first_case-icon = 🔍
mafia-feat-first_case-about = Играя за Стажёра, заменить изгнанного полицейского и найти преступника

mafia-feat-nine_lives = На четыре лапы
mafia-feat-nine_lives-icon = 🐈
mafia-feat-nine_lives-about = Играя за Кошку, ускользнуть от ночного изгнания и продержаться до победы

mafia-feat-new_colours = Смена окраса
mafia-feat-new_colours-icon = 🦎
mafia-feat-new_colours-about = Играя за Хамелеона, попасть в банду и победить вместе с ней

mafia-feat-birds_eye = С высоты полёта
mafia-feat-birds_eye-icon = 🐦‍⬛
mafia-feat-birds_eye-about = Играя за Ворону, выследить полицейского

mafia-feat-night_owl = Разговор до утра
mafia-feat-night_owl-icon = 🦉
mafia-feat-night_owl-about = Играя за Сову, заболтать врага города и сорвать изгнание

mafia-feat-curtain_call = Минута славы
mafia-feat-curtain_call-icon = 🦚
mafia-feat-curtain_call-about = Играя за Павлина, добиться своего изгнания голосованием

mafia-feat-parting_gift = Хлопнуть дверью
mafia-feat-parting_gift-icon = 🦨
mafia-feat-parting_gift-about = Играя за Скунса, увести с собой врага города

mafia-feat-perfect_alibi = Железное алиби
mafia-feat-perfect_alibi-icon = 🐍
mafia-feat-perfect_alibi-about = Играя за Змею, прикрыть преступника в ту ночь, когда его проверяют

mafia-feat-top_cat = Закон джунглей
mafia-feat-top_cat-icon = 🐅
mafia-feat-top_cat-about = Победить, играя за Тигра

mafia-feat-regular = Свой столик
mafia-feat-regular-icon = ☕
mafia-feat-regular-about = Сыграть 10 партий

mafia-feat-hat_trick = Хет-трик
mafia-feat-hat_trick-icon = 🔥
mafia-feat-hat_trick-about = Победить в трёх партиях подряд; остановленная партия прерывает серию

mafia-feat-kingpin = Ключи от логова
mafia-feat-kingpin-icon = 🕶
mafia-feat-kingpin-about = Победить за преступников 10 раз

mafia-feat-pillar = Опора города
mafia-feat-pillar-icon = 🏛
mafia-feat-pillar-about = Победить за город 25 раз

mafia-feat-many_faces = Широкий репертуар
mafia-feat-many_faces-icon = 🎨
mafia-feat-many_faces-about = Победить в 10 разных ролях

mafia-feat-full_precinct = Весь участок
mafia-feat-full_precinct-icon = 🚨
mafia-feat-full_precinct-about = Победить за Джуди, Буйволсона, Когтяузера и Макрога

mafia-feat-guest_book = Гостевая книга
mafia-feat-guest_book-icon = 📖
mafia-feat-guest_book-about = Сыграть за 8 разных гостей города

mafia-feat-centenary = Круглая дата
mafia-feat-centenary-icon = 💯
mafia-feat-centenary-about = Сыграть 100 партий
