"""Reads a typed line with the names and roles of one game."""

from collections.abc import Iterable
from dataclasses import replace

from bot import hearing
from bot.hearing import Heard, Intent, Meaning, Who
from bot.screens.listener import Typed
from bot.screens.mafia.talk import role_words
from bot.screens.scene import Scene
from engine.game import Seat
from engine.mafia.view import View


def read(scene: Scene, view: View, typed: Typed) -> Heard:
    assert view.me, "only a player is listened to"
    roles = role_words.guests(scene.t, view.pool)
    return hearing.hear(
        typed.text, scene.names, view.me.seat, usernames=typed.usernames, roles=roles
    )


def with_subject(meaning: Meaning, heard: Heard) -> Meaning:
    """Makes a name that stands alone the line's subject, even if it was read as a call."""
    if meaning.intent is not Intent.NAME:
        return meaning
    return replace(
        meaning,
        about=meaning.about or heard.named,
        called=None if len(heard.named) < 2 else meaning.called,
    )


def seats(people: Iterable[Who]) -> list[Seat]:
    """Returns those that are seats, and not pronouns."""
    return [who for who in people if isinstance(who, int)]


def states_something(meaning: Meaning) -> bool:
    return bool(meaning.accuse or meaning.vouch or meaning.claim or meaning.denial)
