"""Draws any of Mafia's pictures from its spec."""

from typing import assert_never

import msgspec

from bot.screens.mafia.pictures import chronicle, paper, posters
from bot.screens.mafia.pictures.chronicle_specs import ChroniclePage
from bot.screens.mafia.pictures.specs import Nightfall, Paper, RoleCard

_DECODER = msgspec.json.Decoder(RoleCard | Nightfall | Paper | ChroniclePage)


def load() -> None:
    """Caches what nearly every game's pictures need."""
    posters.load()
    paper.load()
    chronicle.load()


def draw(encoded: str) -> bytes:
    spec: RoleCard | Nightfall | Paper | ChroniclePage = _DECODER.decode(encoded)
    match spec:
        case RoleCard():
            return posters.role_card(spec)
        case Nightfall():
            return posters.nightfall(spec)
        case Paper():
            return paper.draw(spec)
        case ChroniclePage():
            return chronicle.draw(spec)
        case _:
            assert_never(spec)
