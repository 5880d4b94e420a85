"""Checks the lines that people typed: who was shown them, and what the records made of them."""

import math
import re
from collections import Counter, defaultdict
from itertools import pairwise

from bot.delivery.send_item import REPLY_LIFETIME
from bot.tables.model.venue import ROOM
from engine.mafia.moves import Spoken
from tests.faults.observations import by_person
from tests.rig.text_matching import wording

CHANNELS = {"room": "room-said", "den": "mafia-relay-den", "outcasts": "mafia-relay-outcasts"}
"""The key of the text in which each channel's lines arrive."""
SLACK = 1
"""Real seconds by which the times in a record may differ from the suite's."""


def lines_count_once(run):
    for history in run.histories:
        table = history.table
        typed = Counter(line.person.id for line in _lines_at(history))
        plays = filter(None, map(by_person, history.moments))
        said = (play for play in plays if isinstance(play.move, Spoken))
        heard = Counter(table.humans[play.seat] for play in said if not play.move.continues)
        run.figures["lines typed"] += typed.total()
        run.figures["typed lines that computer players heard"] += heard.total()
        for user in heard - typed:
            yield f"{history}: {user} typed {typed[user]} lines, and {heard[user]} are recorded"


def lines_reach_their_listeners(run):
    shown = _relayed(run.chat_log)
    for history in run.histories:
        table = history.table
        for line in _lines_at(history):
            for channel, chats in shown[line.person.name, line.words].items():
                run.figures[f"lines relayed: {channel}"] += 1
                due = {table.humans[seat] for seat in _listeners(history, line, channel)}
                if strays := chats.keys() - due:
                    yield f"{history}: {line} reached {strays} as talk in the {channel}"
                # A private channel's line is dropped when its phase ends.
                for chat in due - chats.keys() if channel == "room" else ():
                    run.figures["copies of a room's lines that never arrived"] += 1
                    if _caught_up(history, shown, line, chat) < _expiry(run, line):
                        yield f"{history}: chat {chat} got later lines, but not {line}"


def _lines_at(history):
    return (line for line in history.players.lines if line.table == history.table.id)


def _expiry(run, line):
    """Returns the earliest time at which the bot may drop a line that it has not yet sent."""
    return line.typed + run.clock.span(REPLY_LIFETIME)


def _caught_up(history, shown, line, chat):
    """Returns when the chat was first shown one of the room's lines that came after this one."""
    later = (other for other in _lines_at(history) if other.typed > line.handled)
    copies = (shown[other.person.name, other.words].get("room", {}) for other in later)
    return min((chats[chat] for chats in copies if chat in chats), default=math.inf)


def _relayed(chat_log):
    """Returns when each line was shown: by its writer and words, then by channel, then by chat."""
    shown = defaultdict(lambda: defaultdict(dict))
    for channel, key in CHANNELS.items():
        form = re.escape(wording(key, name="NAME", text="WORDS"))
        pattern = re.compile(form.replace("NAME", r"(\w+)").replace("WORDS", r"(.+?\(line \d+\))"))
        for chat, lines in chat_log.lines.items():
            for line, at in lines.items():
                for name, words in pattern.findall(line):
                    shown[name, words][channel][chat] = at
    return shown


def _listeners(history, line, channel):
    """Returns the seats that might hear the writer on this channel while the line was under way."""
    table, found = history.table, set()
    seat = table.seat_of(line.person.id)
    for moment, following in pairwise([*history.moments, None]):
        until = following.at if following else math.inf
        if moment.at - SLACK <= line.handled and line.typed <= until + SLACK:
            voice = history.game.voice(moment.after, seat)
            if channel == "room" and voice.aloud and table.venue is ROOM:
                found |= table.humans.keys() - {seat}
            elif channel == voice.channel:
                found |= set(voice.listeners)
    return found
