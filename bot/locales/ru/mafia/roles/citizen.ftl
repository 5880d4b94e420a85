mafia-icon-citizen = 🏠
mafia-role-citizen = Горожанин
mafia-short-citizen = Горожанин
mafia-words-citizen = горожане, мирный, мирный житель

mafia-gist-citizen =
    Ночью спит. Днём всё
    решают чутьё и голос.
mafia-ability-citizen = Ночью вы спите, зато днём всё решают ваши чутьё и голос.
mafia-fine-print-citizen = Кнопка «Спать» нужна затем, чтобы по длине ночи нельзя было угадать роли.

mayor-about-citizen = Ночью спит, а днём ищет преступников и голосует.
