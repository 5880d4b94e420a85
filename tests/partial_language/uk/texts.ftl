hello-private = 🎲 Вітаю! Я Ігротека, проводжу настільні ігри в групах.
settings-language-set = Тепер я розмовляю в цьому чаті українською.
command-join = Сісти за стіл
button-join = ✋ Приєднатися
mafia-title = Мафія Зоотрополіса
mafia-role-bandit = Бандит із нетрів
length-days =
    { $count } { $count ->
        [one] день
        [few] дні
       *[other] днів
    }

# An English message refers to this term, and this message refers to an English term.
-mafia-always = завжди
mayor-names-many = Гравців забагато: { $count }, а місць { $most }. { -mayor-resend }
