"""Reads a typed line of Mafia talk. The text is never stored. `hear` runs these steps:

    spelling.py   splits the line into words
    tagging.py    finds each word's grammar, and its player (`names.py`) or role (`roles.py`)
    network.py    scores the line's intent and statements, from the words' `features.py`
    meaning.py    turns the scores into what is sure and what is only likely

`training/` makes the network's `model.npz` from labelled lines (`labels.py`).
"""

from collections.abc import Sequence

from bot.hearing import names, tagging
from bot.hearing.intents import Intent
from bot.hearing.meaning import Heard, Meaning, Pronoun, Scores, Who, decide
from bot.hearing.roles import OFFICER, Kind, RoleName, role_words
from bot.hearing.tagging import Word

__all__ = [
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
    "load",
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
    # Imported late: the drawing helper loads this module with the games, and needs no NumPy.
    from bot.hearing.network import trained

    if len(text) > MAX_LENGTH:
        return Heard()
    model, index = trained(), names.players(tuple(players), tuple(usernames))
    words = tagging.tag(tagging.parse_line(text), index, role_words(roles), model.is_ordinary)
    if not words:
        return decide(Scores({Intent.NOISE: 1}, {}))
    words = [_as_said_by(speaker, word) for word in words]
    # Where a player is called Owl, "owl" means that player, unless the line claims the role.
    if shared := {word.role.role for word in words if word.role and word.seats}:
        as_roles = decide(model.scores([w._replace(seats=()) if w.role else w for w in words]))
        if as_roles.sure.claim in shared:
            return as_roles
    return decide(model.scores([w._replace(role=None) if w.seats else w for w in words]))


def load() -> None:
    """Loads NumPy, the model and the word lists, by reading a line."""
    hear("hello", ["Kim"], 0)


def _as_said_by(speaker: int, word: Word) -> Word:
    """Returns the word without the readings that this speaker cannot mean.

    A name that they share means the other player. Their own name is no role, even if it is "Owl".
    """
    others = tuple(seat for seat in word.seats if seat != speaker)
    is_own = bool(word.seats) and not others
    return word._replace(role=None) if is_own else word._replace(seats=others)
