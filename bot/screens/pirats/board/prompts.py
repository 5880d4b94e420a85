"""The page's prompt, and the tips shown during a first game."""

from collections.abc import Sequence

from msgspec import Struct

from bot.screens.pirats import words
from bot.screens.pirats.board import items
from bot.screens.pirats.panel import ending_warning
from bot.screens.scene import Scene
from engine.game import PUBLIC
from engine.pirats import sailing
from engine.pirats.legality import discard_size, weasel_only
from engine.pirats.moves import Advance, Move, Stay, Take
from engine.pirats.pieces import CAPTAIN, HAND_LIMIT, SHIPS
from engine.pirats.state import SHARING, Ask, Question
from engine.pirats.view import View

FEW_CARDS = 2


class Prompt(Struct, frozen=True):
    title: str
    text: str = ""
    warning: str = ""


class Tip(Struct, frozen=True):
    """A tip, which the page shows once beside the element whose key is `at`."""

    id: str
    at: str
    text: str


def prompt(scene: Scene, view: View) -> Prompt:
    t, ask, attendance = scene.t, view.board.ask, view.attendance
    if ask is None:
        return Prompt(_verdict(scene, view))
    if view.viewer in attendance.away:
        return Prompt(t.plain("pirats-web-replaced"), t.plain("pirats-web-replaced-text"))
    if ask.seat == view.viewer and not attendance.computer_decides(ask):
        return Prompt(*_task(scene, view, ask), ending_warning(t, view.board))
    covered = ask.seat in attendance.humans and attendance.computer_decides(ask)
    doing = "covered" if covered else "booty" if ask.question in SHARING else ask.question
    return Prompt(
        t.plain("pirats-web-turn", name=scene.names[ask.seat]),
        t.plain(f"pirats-web-doing-{doing}"),
        ending_warning(t, view.board),
    )


def _task(scene: Scene, view: View, ask: Ask) -> tuple[str, str]:
    t, board, kind = scene.t, view.board, str(ask.question)
    facts: dict[str, str | int] = {"count": discard_size(view.hand_sizes[ask.seat])}
    facts |= {"limit": HAND_LIMIT, "ship": words.ship(t, ask.ship)}
    if ask.question is Question.BOOTY:
        facts["figure"] = words.species(t, sailing.chooser(board, ask).species)
        kind = "toad" if Stay() in sailing.choices(board, ask) else kind
    elif ask.question is Question.SECOND_ACTION and not weasel_only(board, ask):
        kind = "second-any"
    key = f"pirats-web-ask-{kind}"
    return t.plain(key, **facts), t.plain(f"{key}-text", **facts)


def _verdict(scene: Scene, view: View) -> str:
    t, best = scene.t, view.winners
    if not best:
        return t.plain(f"pirats-told-ended-{view.board.ending}")
    if best == [view.viewer]:
        return t.plain("pirats-web-you-won")
    names = ", ".join(scene.names[seat] for seat in best)
    return t.plain("pirats-web-won", names=names, count=len(best))


def tips(scene: Scene, view: View, legal: Sequence[Move]) -> list[Tip]:
    """Returns the tips that apply to this position, the most basic first."""
    board, ask = view.board, view.board.ask
    if view.viewer is PUBLIC or ask is None:
        return []
    places = {"goal": items.key("near", SHIPS[0])}
    advances = [move for move in legal if isinstance(move, Advance)]
    if advances:
        places["move"] = "crew"
    if legal and ask.question is Question.ACTION and sum(view.hand or ()) <= FEW_CARDS:
        places["draw"] = "market"
    for move in advances:
        if move.berth == CAPTAIN:
            places["captain"] = items.berth_key(move.ship, move.berth)
    for ship in SHIPS:
        pier = board.piers[ship]
        if (captain := pier.at(CAPTAIN)) and ask.question not in SHARING:
            places["sailing"] = items.figure_key(captain)
        if pier.near and not pier.far:
            places["end"] = items.key("last", ship)
    if any(isinstance(move, Take) for move in legal):
        places["bonus"] = items.key("near", ask.ship)
    return [Tip(id, at, scene.t.plain(f"pirats-web-tip-{id}")) for id, at in places.items()]
