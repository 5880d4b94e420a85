"""The few messages besides the board: the opening, a seat left to the computer, the result."""

from collections.abc import Sequence

from markupsafe import Markup

from igroteka.bot.screens.pirats import symbols
from igroteka.bot.screens.scene import Scene
from igroteka.bot.texts import lines, paragraphs
from igroteka.engine.game import PUBLIC, Seat
from igroteka.engine.pirats.events import Ending, Event, Joined, TimedOut, WentAway
from igroteka.engine.pirats.pieces import Colour
from igroteka.engine.pirats.scoring import colour_score, score, winners
from igroteka.engine.pirats.view import View


def narrate(scene: Scene, view: View, events: Sequence[Event]) -> list[Markup]:
    if view.viewer is not PUBLIC:
        return []
    notices = [_opening(scene, view)] if any(isinstance(e, Joined) for e in events) else []
    # Someone who left of their own accord knows it, and the caption tells the rest.
    timed_out = any(isinstance(event, TimedOut) for event in events)
    for event in events:
        if isinstance(event, WentAway) and timed_out:
            key = "pirats-notice-away-solo" if scene.solo else "pirats-notice-away"
            notices.append(scene.t(key, name=scene.mention(event.seat)))
    return notices


def _opening(scene: Scene, view: View) -> Markup:
    order = Markup(", ").join(
        Markup("{} {}").format(symbols.MARKS[seat], scene.mention(seat))
        for seat in view.board.order
    )
    return lines(
        scene.t("pirats-notice-opening", order=order),
        None if view.board.abilities else scene.t("pirats-no-abilities"),
    )


def result(scene: Scene, view: View) -> Markup:
    board, away, t = view.board, view.attendance.away, scene.t
    if board.ending is not Ending.SCORED:
        return t(f"pirats-result-{board.ending}")
    best = winners(board, away)
    if not best:
        heading = t("pirats-result-nobody")
    elif scene.solo and len(best) == 1 and best[0] in view.attendance.humans:
        heading = t("pirats-result-you")
    else:
        heading = t("pirats-result-won", names=scene.listed(best), count=len(best))
    ranked = sorted(board.order, key=lambda seat: (seat in away, -score(board.players[seat])))
    return paragraphs(heading, *(_tally(scene, view, seat) for seat in ranked))


def _tally(scene: Scene, view: View, seat: Seat) -> Markup:
    player = view.board.players[seat]
    key = "pirats-result-forfeit" if seat in view.attendance.away else "pirats-result-player"
    return lines(
        scene.t(key, name=symbols.player(scene, seat), points=score(player)),
        " · ".join(f"{symbols.GOODS[colour]} {colour_score(player, colour)}" for colour in Colour),
    )
