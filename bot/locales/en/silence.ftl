### Deleting the messages of those who must keep quiet

silence-no-right = Players keep quiet at night and once they are out. Give me the right to delete messages and I will see to it. Until then, it is on your honour.

silence-night = 🤫 It is night in “{ $group }”: players keep quiet until dawn, and their messages may be deleted.
silence-out = 🤫 In “{ $group }”, those who are out keep quiet until the game ends, so as to give no hints. Their messages may be deleted.
silence-onlooker = 🤫 In “{ $group }”, the admins ask onlookers to keep quiet during a game, and their messages may be deleted. To play in the next one, send /next in the group.
