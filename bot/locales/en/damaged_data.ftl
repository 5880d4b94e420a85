### Notices that stored data was damaged, or restored from a backup

lost-bans = ⚠️ This group's list of bans was damaged, and I can no longer read it. Everyone who was banned can play again. Admins, please ban them anew with /ban, or ask whoever runs the bot to restore the list.
lost-ratings = ⚠️ This group's ratings were damaged, and I can no longer read them, so /top starts again from nothing. Everyone's own statistics are kept apart from them. Admins, whoever runs the bot may be able to restore the ratings.
lost-queue = ⚠️ The queue for the next game was damaged, and is now empty. If you were in it, please send /next again.
lost-settings = ⚠️ This group's settings were damaged, so the defaults apply again, the language included. Admins, please choose them anew in /settings.
lost-origin = ⚠️ My data about this group was damaged, and I can no longer find its settings, ratings and bans. Admins, please check /settings and ban people anew with /ban, or ask whoever runs the bot to restore the data.
lost-room-settings = ⚠️ The settings of your rooms were damaged, so the defaults apply again. You can choose them anew when you next open a /room.
lost-statistics = ⚠️ Your statistics and achievements were damaged, and I can no longer read them, so they start again from nothing. Whoever runs the bot may be able to restore them. Your places in groups' ratings are kept. Please check your language in /settings.
lost-mayor = ⚠️ The game that you were leading as mayor was damaged, and I cannot go on with it. To start a new one, send /mayor and the players' names.
lost-policy = ⚠️ The bot's block list was damaged. Nobody is blocked now, and maintenance is off. Set them again with /block and /maintenance. On the server, igroteka doctor says how to restore the old list.

table-rewound = ⏪ This game has been restored from a backup, so the latest moves may be lost. Play on from the new message below.
