"""Checks the lines that people typed: who was shown them, and what the records made of them."""

import math
import re
from collections import Counter, defaultdict
from itertools import pairwise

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
    """The bot may decline a line, and it drops a private one whose phase has ended.

    So only a room's line must reach everyone, and only if it has reached anyone.
    """
    shown = _relayed(run.chat_log)
    for history in run.histories:
        table = history.table
        for line in _lines_at(history):
            for channel, chats in shown[line.person.name, line.words].items():
                run.figures[f"lines relayed: {channel}"] += 1
                due = {table.humans[seat] for seat in _listeners(history, line, channel)}
                if strays := chats - due:
                    yield f"{history}: {line} reached {strays} as talk in the {channel}"
                elif channel == "room" and chats != due:
                    yield f"{history}: {line} never reached {due - chats}"


def _lines_at(history):
    return (line for line in history.players.lines if line.table == history.table.id)


def _relayed(chat_log):
    """Returns the chats that were shown each line, by its writer and words, and then by channel."""
    shown = defaultdict(lambda: defaultdict(set))
    for channel, key in CHANNELS.items():
        form = re.escape(wording(key, name="NAME", text="WORDS"))
        pattern = re.compile(form.replace("NAME", r"(\w+)").replace("WORDS", r"(.+?\(line \d+\))"))
        for chat, lines in chat_log.lines.items():
            for name, words in pattern.findall("\n".join(lines)):
                shown[name, words][channel].add(chat)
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
