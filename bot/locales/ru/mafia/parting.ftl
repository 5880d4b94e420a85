# The pause after a verdict, in which the Skunk takes a player along.
# Names cannot be declined and their gender is unknown, so use the nominative and the present tense.

mafia-parting = 🦨 <b>Выбор Скунса</b>

## In the group

mafia-parting-open = { $name } может увести с собой любого игрока. Город затаил дыхание — и на всякий случай зажал носы.
mafia-parting-hidden = Если { $name } — Скунс, следом может уйти кто-то ещё. Роли закрыты, поэтому ждём ответа в любом случае.
mafia-button-to-parting = 🦨 Ответить в личном чате
mafia-parted-nobody = 🧳 <b>{ $name }</b> никого с собой не уводит.

## In private

mafia-parting-choose = Кто уйдёт из города вместе с вами? Нажмите на имя. Советоваться и передумывать нельзя.
mafia-parting-confirm = Вы не Скунс и увести никого не можете. Но город этого не знает и ждёт вашего ответа: нажмите кнопку.
mafia-parting-due = ⏳ Время выйдет { $due }, и тогда вы никого не уведёте.
mafia-button-alone = 🧳 Никого не уводить
mafia-parted-with = Вместе с вами уходит { $name }.
mafia-parted-alone = Вы никого с собой не уводите.
