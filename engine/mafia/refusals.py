"""The reasons for refusing a move. Each is shown as the text `mafia-refusal-REASON`.

Most stages have one `_why_refused` function, which both filters their legal moves and checks the
move that is played.
"""

from enum import StrEnum, auto

from engine.game import Refusal


class Reason(StrEnum):
    GAME_OVER = auto()
    OUT = auto()
    NO_RETURN = auto()
    WRONG_TIME = auto()
    TARGET_GONE = auto()
    YOURSELF = auto()
    BAD_TARGET = auto()
    USED_UP = auto()
    REPEATED = auto()
    ALREADY_READY = auto()
    ALREADY_VOTED = auto()
    NOT_A_CANDIDATE = auto()
    SEVERAL_CANDIDATES = auto()
    NO_SPARING = auto()
    BARRED = auto()
    ARRESTED = auto()
    NOT_YOUR_WORD = auto()
    NOT_YOUR_ABILITY = auto()
    NEEDS_TWO = auto()
    NEEDS_A_PICK = auto()
    NIGHT_CLOSED = auto()
    TALKED_OUT = auto()
    ALREADY_SAID = auto()
    CANNOT_SAY = auto()
    NOTHING_SAID = auto()
    ONE_OF_THE_DEN = auto()


def refuse_if(reason: Reason | None) -> None:
    if reason:
        raise Refusal(reason)
