### Searching /rules. The pages themselves are in each game's folder.

rules-which = Правила какой игры показать?
rules-unknown = Может быть, вы искали это?
rules-nothing = Такого в правилах нет. Их можно полистать с начала:
