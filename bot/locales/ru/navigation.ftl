### Buttons that lead to another page or chat

button-private = 💬 Открыть чат с ботом
button-group = ↩️ В группу
button-back = ‹ Назад
