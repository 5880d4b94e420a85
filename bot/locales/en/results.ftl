### A game's result and its record

button-again = 🔁 Play again
button-record = 📄 Game record
toast-record = Sending the record.

result-only-losses = Nothing counts in the statistics but the loss for leaving: { $names }.
record-caption = The game's record, with every move, secret ones too. If there is a dispute or something went wrong, forward it to the bot's owner.
record-gone = That record is gone: I keep them for a week.
record-sent = The record has just been sent to this chat.

record-in-private = I may not send files here, so the record goes to the private chat of whoever asks for it.
record-needs-private = I may not send files here. Open our private chat and press Start, then ask for the record again: it will come there.
