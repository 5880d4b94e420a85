# The role card, and the alerts behind the "My role" and "Deck" buttons.

mafia-card-role = Ваша роль — <b>{ $role }</b>
mafia-changed = { $was }, а теперь { $role }

mafia-card-den = 🐺 С вами в логове: <b>{ $names }</b>.
mafia-card-alone = 🐺 Сообщников нет: всё логово — это вы.
mafia-card-fox-about = Осторожно: один из них — Ник Уайлд, и он играет за город.
mafia-card-fox-possible = Осторожно: среди них может быть Ник Уайлд, а он играет за город.
mafia-card-findings = <b>Что вам известно</b>
mafia-card-arrested = 🚔 Вы под арестом, пока Когтяузер в игре.
mafia-card-out = 🧳 Вы уже вне игры.
mafia-peek-den = С вами в логове: { $names }
mafia-peek-big-den = Всё логово сюда не поместится: отправьте мне /role в личном чате.
mafia-peek-more = Остальное не поместится: отправьте мне /role в личном чате.
mafia-peek-loner = Вы играете за себя
mafia-peek-secret = Колода — тайна до конца игры.
mafia-peek-shown = Уже выбыли:
mafia-peek-dealt = В начале были:
mafia-peek-onlooker = В этой игре вы зритель. Присоединяйтесь к следующей!
