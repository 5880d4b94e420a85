# The role card, and the alerts behind the "My role" and "Deck" buttons.

mafia-card-role = Ваша роль — <b>{ $role }</b>

mafia-card-den = 🐺 С вами в логове: <b>{ $names }</b>.
mafia-card-alone = 🐺 Сообщников нет: всё логово — это вы.
mafia-card-fox-about = Осторожно: один из них — Ник Уайлд, и он играет за город.
mafia-card-findings = <b>Что вам известно</b>
mafia-card-arrested = 🚔 Вы под арестом, пока Когтяузер в игре.
mafia-card-out = 🧳 Вы уже вне игры.
mafia-peek-den = С вами в логове: { $names }
mafia-peek-big-den = Всё логово сюда не поместится: отправьте мне /role в личном чате.
mafia-peek-dealt = В начале были:
mafia-peek-onlooker = В этой игре вы зритель. Присоединяйтесь к следующей!
