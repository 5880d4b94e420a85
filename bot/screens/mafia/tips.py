"""The tips of a first solo game: which one suits the moment, and how it fits on a panel."""

from bot.screens.mafia import day, layout, night, vote
from bot.screens.mafia.talk import button_pages
from bot.screens.protocol import Tip
from bot.screens.scene import Scene
from bot.telegram.messages import Message
from engine.mafia.state import Stage
from engine.mafia.view import Secrets, View


class MafiaTips:
    names: tuple[str, ...] = (
        "talk",
        "nominate",
        "vote",
        "sleep",
        "ability",
        "den",
        "morning",
        "out",
    )

    def suitable(self, view: View) -> list[str]:
        me = view.me
        assert me, "tips are for a player"
        if out := view.residents[me.seat].out:
            return ["out"] if view.played_out and not out.forfeits else []
        if view.stage is Stage.DISCUSSION:
            return _in_discussion(view, me)
        if view.stage is Stage.VOTE:
            return ["vote"] if me.seat in view.voters and not view.house.secret_ballot else []
        return _at_night(me) if view.stage is Stage.NIGHT else []

    def panel(self, scene: Scene, view: View, tip: Tip) -> Message | None:
        if view.me and view.stage is Stage.NIGHT:
            shown = tip.added_to(night.prompt(scene, view, view.me))
        elif not view.me and view.stage is Stage.VOTE:
            shown = tip.added_to(vote.panel(scene, view))
        elif not view.me and view.stage is Stage.DISCUSSION and not button_pages.page(scene, view):
            shown = day.panel(scene, view, tip)
        else:
            return None
        return shown if layout.room_beside(shown) >= 0 else None


def _in_discussion(view: View, me: Secrets) -> list[str]:
    """The tip on nominating waits until the player has done anything today.

    It tells them to get ready, so it goes once they are.
    """
    if me.seat in view.ready:
        return []
    if me.seat in (*view.nominations, *(said.seat for said in view.lines)):
        return ["nominate"]
    return ["talk", "morning"] if view.house.day_number(view.day) > 1 else ["talk"]


def _at_night(me: Secrets) -> list[str]:
    """The den's tip is not for a member who is secretly on the town's side."""
    if not (me.den or me.tonight.targets):
        return ["sleep"]
    expels = me.seat in me.tonight.pickers and not me.role.card.undercover
    return [name for name, suits in (("den", expels), ("ability", me.tonight.targets)) if suits]
