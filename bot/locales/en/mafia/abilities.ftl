# Abilities that several roles have. A role's own ability is in its file in roles/.

mafia-ability-icon-check = 🔍
mafia-choice-check = check { $names }
mafia-deed-check = checked

mafia-ability-icon-expel = 🚪
mafia-choice-expel = expel { $names }
mafia-deed-expel = expelled
