mafia-icon-skunk = 🦨
mafia-role-skunk = Skunk
mafia-short-skunk = Skunk
mafia-words-skunk = avenger, kamikaze
mafia-alias-skunk = avenger

mafia-gist-skunk =
    If voted out,
    does not leave alone.
mafia-ability-skunk = If you are voted out, you may name a player who leaves with you.
mafia-fine-print-skunk = You choose in private, before any last words. You usually have 30 seconds, or a whole phase in a slow game. Nothing guards against you. If you are expelled at night, you leave alone.

mayor-about-skunk = If voted out, takes any player with him.
