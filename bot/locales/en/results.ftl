### A game's result, its chronicle and its record

button-again = 🔁 Play again
button-record = 📄 Game record
toast-record = Sending the record.

result-only-losses = Nothing counts in the statistics but the loss for leaving: { $names }.
record-caption = The game's record, with every move, secret ones too. If there is a dispute or something went wrong, forward it to the bot's owner.
record-gone = That record is gone: I keep them for a week.
record-sent = The record has just been sent to this chat.
record-players-only = Only those who played get the record in private. Ask for it in the group, when no game is on there.

button-chronicle-text = 📜 Text chronicle
button-chronicle-more = 🖼 How it went: { $count } more { $count ->
        [one] page
       *[other] pages
    }
button-chronicle-next = Next ›
chronicle-heading = 📜 <b>The game’s chronicle</b>{ $count ->
        [1] { "" }
       *[other] , page { $page } of { $count }
    }
chronicle-no-picture = I cannot show the picture, but the text chronicle has all of it.
chronicle-gone = That chronicle is gone: I keep them for a week.

record-in-private = I may not send files here, so the record goes to the private chat of whoever asks for it.
record-needs-private = I may not send files here. Open our private chat and press Start, then ask for the record again: it will come there.
