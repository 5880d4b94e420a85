mafia-icon-skunk = 🦨
mafia-role-skunk = Skunk
mafia-short-skunk = Skunk
mafia-listed-skunk = the Skunk
mafia-words-skunk = avenger, kamikaze
mafia-alias-skunk = avenger

mafia-ability-skunk = If you are voted out, you may name a player who leaves with you.
mafia-fine-print-skunk = You have 30 seconds to choose, or a whole phase in a slow game. Nothing guards against you. If you are expelled at night, you leave alone.

mayor-about-skunk = If voted out, takes any player with him.
