# Abilities that several roles have. A role's own ability is in its file in roles/.

mafia-ability-icon-check = 🔍
mafia-choice-check = { $names } (проверка)
mafia-deed-check = проверка

mafia-ability-icon-expel = 🚪
mafia-choice-expel = { $names } (изгнание)
mafia-deed-expel = изгнание
