"""Sewer Pirats as a `WebBoard`."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from bot.screens.pirats import advice
from bot.screens.pirats.board import items, layout, story_lines
from bot.screens.scene import Scene
from bot.screens.web_board import Line
from bot.wording.texts import Texts
from engine.pirats.computer import tradeoffs
from engine.pirats.events import Event
from engine.pirats.moves import Move
from engine.pirats.pieces import Species
from engine.pirats.view import View

PAGE = Path(__file__).parent / "page"
WORDS = ("market", "crew", "hand", "species", "rules", "no-booty", "credit")
RULES = ("goal", "move", "draw", "captain", "sailing", "bonus", "end")


class PiratsBoard:
    def files(self) -> Mapping[str, Path]:
        return {path.name: path for path in PAGE.iterdir()} | items.icons()

    def words(self, t: Texts) -> Mapping[str, object]:
        return {word: t.plain(f"pirats-web-{word}") for word in WORDS} | {
            "primer": [t.plain(f"pirats-web-tip-{rule}") for rule in RULES],
            "bestiary": [items.species(t, each) for each in Species],
        }

    def show(self, scene: Scene, view: View, legal: Sequence[Move]) -> layout.Layout:
        return layout.lay_out(scene, view, legal)

    def tell(self, scene: Scene, events: Sequence[Event]) -> list[Line]:
        return story_lines.tell(scene, events)

    def advise(self, scene: Scene, view: View, move: Move) -> tuple[Move, str]:
        move = tradeoffs.explainable_move(view, move)
        return move, advice.why(scene, view, move)
