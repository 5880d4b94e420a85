"""A Bot API server on loopback that enforces Telegram's rules, with simulated users.

    async with Telegram(clock) as telegram:          # the bot needs telegram.url and .token
        judy, nick = telegram.person("Judy"), telegram.person("Ник", language_code="ru")
        group = telegram.group("Precinct 1", judy, nick)  # Judy owns it; the bot is a member

        await judy.start()                           # /start in judy.chat; also judy.dm("/role")
        await judy.say(group, "/mafia")              # thread=, reply_to=, sender="anonymous"
        lobby = await group.wait_for("Mafia")        # the newest bot message with this text
        answer = await nick.tap(lobby, "Join")       # a label, a Button, or data="forged"
        await nick.follow(answer.url)                # also answer.text, .alert, .status

        await group.promote_bot(pin=False)           # see `Group` for its other actions
        await telegram.until(lambda: lobby.edits)    # messages are live objects
        assert not telegram.refused                  # and telegram.calls holds every call
        print(transcript(group))

An action changes the chat at once and returns an `Update`; only awaiting that tells the bot.
So an update can be held back, repeated, or sent to a chosen process:

    tap = nick.tap(lobby, "Join")
    await tap
    await tap.deliver(url=other_process, retry=False)
    telegram.updates.spread = [first_process, second_process]    # used in rotation from now on

Flood limits are `Telegram(clock, limits=Limits(group=None))` or `NO_LIMITS`. To inject a failure:

    telegram.fail_next("sendMessage", Fault("drop", after=True))
    telegram.fault = lambda call: Fault("error") if rng.random() < 0.1 else None

`telegram.files.uploads` counts uploads, and `telegram.files.invalidate()` ends every `file_id`.
"""

from bot.playground.standin.calls import ApiError, Call, Fault
from bot.playground.standin.flood import NO_LIMITS, Limits, Rate
from bot.playground.standin.groups import Group
from bot.playground.standin.model import Button, Change, Chat, File, Message, User
from bot.playground.standin.people import Person
from bot.playground.standin.telegram import Telegram
from bot.playground.standin.transcript import transcript
from bot.playground.standin.updates import Receipt, Update

__all__ = [
    "NO_LIMITS",
    "ApiError",
    "Button",
    "Call",
    "Change",
    "Chat",
    "Fault",
    "File",
    "Group",
    "Limits",
    "Message",
    "Person",
    "Rate",
    "Receipt",
    "Telegram",
    "Update",
    "User",
    "transcript",
]
