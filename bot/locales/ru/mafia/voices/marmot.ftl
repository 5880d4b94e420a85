# Marmot, a clerk

mafia-voice-marmot-accuse =
    Довожу до сведения: { $name } вызывает подозрения.
    { $name } — в папку «Сомнительные».
    Настоящим заявляю, что { $name } темнит.
    { $name } подлежит выселению в установленном порядке.
    { $name } не имеет справки о честности.
    Подаю жалобу в трёх экземплярах, ответчик — { $name }.
mafia-voice-marmot-hunch =
    Основания будут досланы почтой.
    В графе «улики» пока прочерк.
mafia-voice-marmot-vouch =
    { $name }: претензий не имеется.
    { $name } за город, подпись, печать.
mafia-voice-marmot-defend =
    Обвинение отклонено: заполнено не по форме.
    Жалобы на меня принимаются по четвергам.
    Нарушений за мной не числится, справка имеется.
mafia-voice-marmot-myself = Согласно анкете, я за город.
mafia-voice-marmot-agree =
    Согласовано: { $stance }.
    Ставлю вторую подпись: { $stance }.
mafia-voice-marmot-differ =
    Возвращаю на доработку: { $stance }.
    В вашем заявлении опечатка: { $stance }.
mafia-voice-marmot-insist = Решение пересмотру не подлежит: { $stance }.
mafia-voice-marmot-believe = Ваши документы в порядке.
mafia-voice-marmot-disbelieve = В доверии вам отказано.
mafia-voice-marmot-retort = Подаю встречную жалобу — на вас.
mafia-voice-marmot-thanks = Благодарность занесена в личное дело.
mafia-voice-marmot-unsure =
    Рассмотрим в течение тридцати рабочих дней.
    Версия принята, решения по ней пока нет.
mafia-voice-marmot-wary = А печать на этом заявлении есть?
mafia-voice-marmot-invite = { $name }, заполните графу «Кого подозреваю».
mafia-voice-marmot-claim = Официально уведомляю: я — { $role }.
mafia-voice-marmot-counter = Должность занята: { $role } — это я.
mafia-voice-marmot-greet = Здравствуйте, возьмите талончик.
mafia-voice-marmot-farewell = Приём окончен, всего доброго.
mafia-voice-marmot-banter = Шутка зарегистрирована, смех будет выдан позже.
mafia-voice-marmot-hurt = Грубость подаётся в письменном виде.
mafia-voice-marmot-mood =
    Служу в конторе, и каждый день как вчерашний, чудесно.
    Состояние удовлетворительное, подробности по запросу.
mafia-voice-marmot-off-topic = Этого вопроса нет в повестке.
mafia-voice-marmot-musing = Подшито к делу.
mafia-voice-marmot-gesture =
    (ставит печать)
    (щёлкает дыроколом)
    (ровняет стопку бумаг)
