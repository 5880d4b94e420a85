"""Reads a typed line of Mafia talk. The text is never stored. `hear` runs these steps:

    spelling.py   splits the line into words
    tagging.py    finds each word's grammar, and its player (`names.py`) or role (`roles.py`)
    network.py    scores the line's intent and statements, from the words' `features.py`
    meaning.py    turns the scores into what is sure and what is only likely

`training/` makes the network's `model.npz` from labelled lines (`labels.py`).
"""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from bot.hearing import names, tagging
from bot.hearing.intents import Intent
from bot.hearing.meaning import Heard, Meaning, Pronoun, Scores, Who, decide
from bot.hearing.roles import BANDIT, CITIZEN, OFFICER, Kind, RoleName, role_words
from bot.hearing.tagging import Word

if TYPE_CHECKING:
    from bot.hearing.network import Model

__all__ = [
    "BANDIT",
    "CITIZEN",
    "MAX_LENGTH",
    "OFFICER",
    "Heard",
    "Intent",
    "Kind",
    "Meaning",
    "Pronoun",
    "RoleName",
    "Who",
    "hear",
]

MAX_LENGTH = 400
"""A longer text is not read. Truncating it could drop a word that reverses its meaning."""


def hear(
    text: str,
    players: Sequence[str],
    speaker: int,
    *,
    usernames: Sequence[str] = (),
    roles: tuple[RoleName, ...] = (),
) -> Heard:
    """Returns what the line says, in any language. Players are their indexes in `players`.

    `roles` has the game's own names for its roles, which are used for those that no list knows.
    """
    # Imported late: helper processes load this module with the games, and have no use for NumPy.
    from bot.hearing.network import trained

    if len(text) > MAX_LENGTH:
        return Heard()
    return decide(score(trained(), text, players, speaker, usernames, roles))


def score(
    model: "Model",
    text: str,
    players: Sequence[str],
    speaker: int,
    usernames: Sequence[str] = (),
    roles: tuple[RoleName, ...] = (),
) -> Scores:
    index = names.players(tuple(players), tuple(usernames))
    words = tagging.tag(tagging.parse_line(text), index, role_words(roles), model.is_ordinary)
    if not words:
        return Scores({Intent.NOISE: 1}, {})
    words = [_without(speaker, word) for word in words]
    # Where a player is called Owl, "owl" means that player, unless the line claims the role.
    if shared := {word.role.role for word in words if word.role and word.seats}:
        as_roles = model.scores([w._replace(seats=()) if w.role else w for w in words])
        if decide(as_roles).sure.claim in shared:
            return as_roles
    return model.scores([word._replace(role=None) if word.seats else word for word in words])


def _without(speaker: int, word: Word) -> Word:
    """A speaker who has a namesake means the namesake, and does not claim their own name."""
    others = tuple(seat for seat in word.seats if seat != speaker)
    is_own = bool(word.seats) and not others
    return word._replace(role=None) if is_own else word._replace(seats=others)
