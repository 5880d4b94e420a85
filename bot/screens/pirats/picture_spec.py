"""The public facts that the picture is drawn from, encoded as a string for storing in an outbox."""

import msgspec

from bot.screens.scene import Scene
from bot.wording.texts import Language
from engine.game import Seat
from engine.pirats.state import Board
from engine.pirats.view import View


class PictureSpec(msgspec.Struct, frozen=True):
    language: Language
    names: tuple[str, ...]
    board: Board
    hand_sizes: tuple[int, ...]
    deck_size: int
    supply_size: int
    away: tuple[Seat, ...]


def encode(scene: Scene, view: View) -> str:
    spec = PictureSpec(
        language=scene.t.language,
        names=scene.names,
        board=view.board,
        hand_sizes=view.hand_sizes,
        deck_size=view.deck_size,
        supply_size=view.supply_size,
        away=view.attendance.away,
    )
    return msgspec.json.encode(spec).decode()


def decode(encoded: str) -> PictureSpec:
    return msgspec.json.decode(encoded, type=PictureSpec)
