### The commands of the bot's owner, and the notice that `igroteka doctor` sends

rehearsal = Владелец бота проверяет, всё ли здесь работает. Эти сообщения сейчас исчезнут.

owner-now = <b>Открыто столов: { $count }</b>
owner-table = • { $game }, { $stage ->
        [lobby] идёт набор
       *[playing] идёт игра
    }: { $people ->
        [few] { $people } человека
       *[other] { $people } человек
    }, { $minutes } мин, { $where }
owner-more = …и ещё { $count }
owner-group = группа { $id }
owner-person = пользователь { $id }
owner-week =
    <b>Начато игр за 7 дней: { $count }</b>
    Групп, где играли: { $groups }
owner-count = • { $what }: { $count }
owner-blocked = <b>В чёрном списке ({ $count }):</b> { $ids }
owner-help =
    /block ID, /unblock ID — закрыть или вернуть доступ группе или человеку
    /maintenance on или off — перерыв без новых игр
    Версия { $version }
owner-maintenance-on = 🛠 Идёт технический перерыв: открытые столы доигрывают, новые не открываются. Сколько осталось — /owner, закончить — /maintenance off.
owner-maintenance-off = Перерыв окончен: можно начинать новые игры.
owner-maintenance-usage = Отправьте /maintenance on или /maintenance off.
owner-id-usage = Укажите один номер: /{ $command } 123456789 для человека или /{ $command } -1001234567890 для группы. Номера играющих показывает /owner.
owner-block-owner = Владельца заблокировать нельзя.
owner-block-group = Группа { $id } заблокирована: останавливаю её игры и выхожу из неё.
owner-block-person = Доступ для { $id } закрыт, места за столами освобождены. Работает только /forget.
owner-unblocked = Доступ для { $id } снова открыт.
owner-not-blocked = Номера { $id } нет в чёрном списке. Весь список показывает /owner.
