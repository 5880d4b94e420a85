### Buttons that lead to another page or chat

button-private = 💬 Open the bot's chat
button-group = ↩️ To the group
button-back = ‹ Back
