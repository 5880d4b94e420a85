"""The tips of a first solo game: which one suits the moment, and how it fits on a panel."""

from bot.screens.mafia import day, layout, night, vote
from bot.screens.mafia.talk import button_pages
from bot.screens.protocol import Tip
from bot.screens.scene import Scene
from bot.telegram.messages import Message
from engine.mafia.state import VOTING, Stage
from engine.mafia.view import Secrets, View


class MafiaTips:
    names: tuple[str, ...] = (
        *("talk", "nominate", "vote", "sleep", "ability", "den", "morning", "out"),
    )

    def suitable(self, view: View) -> list[str]:
        me = view.me
        assert me, "tips are for a player"
        if out := view.residents[me.seat].out:
            return ["out"] if view.played_out and not out.forfeits else []
        if view.stage is Stage.DISCUSSION:
            return _in_discussion(view, me)
        if view.stage in VOTING:
            return ["vote"] if me.seat in view.voters else []
        if view.stage is not Stage.NIGHT:
            return []
        tasks = {"den": me.seat in me.tonight.pickers, "ability": me.tonight.targets}
        return [name for name, has in tasks.items() if has] or ([] if me.den else ["sleep"])

    def panel(self, scene: Scene, view: View, tip: Tip) -> Message | None:
        if view.me and view.stage is Stage.NIGHT:
            shown = tip.added_to(night.prompt(scene, view, view.me))
        elif not view.me and view.stage in VOTING:
            shown = tip.added_to(vote.panel(scene, view))
        elif not view.me and view.stage is Stage.DISCUSSION and not button_pages.page(scene, view):
            shown = day.panel(scene, view, tip)
        else:
            return None
        return shown if layout.room_beside(shown) >= 0 else None


def _in_discussion(view: View, me: Secrets) -> list[str]:
    """The tip on nominating waits until the player has done anything today."""
    if me.seat in (*view.nominations, *view.ready, *(said.seat for said in view.lines)):
        return ["nominate"]
    return ["talk", "morning"] if view.day > 1 else ["talk"]
