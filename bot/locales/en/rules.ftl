### Searching /rules. The pages themselves are in each game's folder.

rules-which = Which game's rules would you like?
rules-unknown = Did you mean one of these?
rules-nothing = The rules have no such entry. You can browse them from the start:
