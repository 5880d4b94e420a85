"""Records all that appears in each chat, in order: messages, edits, deletions and toasts."""

from collections import defaultdict
from difflib import unified_diff
from textwrap import indent


class Transcript:
    def __init__(self, telegram):
        self._clock, self._began = telegram.clock, telegram.clock.now()
        self._entries = defaultdict(list)
        self._shown = {}
        self._users = telegram.users
        self._deliver = telegram.updates.deliver
        telegram.updates.deliver = self._deliver_and_note
        telegram.listeners.append(self._see)

    def __str__(self):
        chats = sorted(self._entries, key=lambda chat: chat.id)
        parts = (
            "\n".join((f"=== {chat.title} ({chat.kind}) ===", *self._entries[chat]))
            for chat in chats
        )
        return "\n".join(line.rstrip() for line in "\n\n".join(parts).splitlines()) + "\n"

    def _see(self, change):
        message = change.message
        heading, body = f"#{message.id} {change.kind}", []
        if change.kind == "sent":
            heading = f"#{message.id} {message.sender.name}" + " (protected)" * message.protected
            body = self._shown[message] = _lines(message)
        elif change.kind == "edited":
            before, self._shown[message] = self._shown[message], _lines(message)
            diff = list(unified_diff(before, self._shown[message], n=0))[2:]
            body = [line for line in diff if not line.startswith("@@")]
        self._note(message.chat, heading, *body)

    async def _deliver_and_note(self, payload, receipt, *options):
        await self._deliver(payload, receipt, *options)
        if query := payload.get("callback_query"):
            name = self._users[query["from"]["id"]].name
            labels = (b.text for b in receipt.message.buttons if b.data == query["data"])
            answer = " / ".join(receipt.text.splitlines()) + " (alert)" * receipt.alert
            self._note(receipt.message.chat, f"{name} taps [{next(labels, '?')}] {answer}")

    def _note(self, chat, heading, *body):
        minutes, seconds = divmod(int(self._clock.now() - self._began), 60)
        entry = f"{minutes:02}:{seconds:02} {heading}"
        self._entries[chat].append("\n".join((entry, *(indent(line, "    ") for line in body))))


def _lines(message):
    marks = ["(picture)"] * bool(message.photo) + ["(file)"] * bool(message.document)
    keys = [" ".join(f"[{button.text}]" for button in row) for row in message.keyboard]
    return [*marks, *message.text.splitlines(), *keys]
