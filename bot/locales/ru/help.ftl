help-more-title = <b>Другие команды</b>
help-admins-title = <b>Админам группы</b>
help-admins = Отправьте /ban или /kick в ответ на сообщение человека — или просто так, и я покажу список. К запрету можно добавить срок и причину: /ban 2 ч за флуд. А ещё админы могут начать, приостановить и остановить любую игру.
help-in-group-title = <b>В группе</b>
button-help-more = Другие команды
button-help-in-group = В группе
button-help-admins = Админам
