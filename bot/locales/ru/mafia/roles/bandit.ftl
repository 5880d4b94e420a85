mafia-icon-bandit = 🐺
mafia-role-bandit = Бандит
mafia-short-bandit = Бандит
mafia-listed-bandit = бандиты
mafia-words-bandit = бандиты, преступник

mafia-gist-bandit =
    Ночью орудует с бандой.
    Днём — честный житель.
mafia-ability-bandit = Каждую ночь логово выбирает, кого изгнать из города. Днём притворяйтесь честным жителем.
mafia-fine-print-bandit = Логово знает свой состав, но не роли. Если в колоде есть Ник, один из «своих» играет за город.

mayor-about-bandit = Ночью просыпается в логове и выбирает, кого изгнать. Днём притворяется честным.
