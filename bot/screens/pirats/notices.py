"""The messages other than the panel: the opening, a seat passing to the computer, the result."""

from collections.abc import Sequence

from markupsafe import Markup

from bot.screens.pirats import story, symbols, words
from bot.screens.scene import Scene
from bot.wording.texts import lines, paragraphs
from engine.game import PUBLIC, Seat
from engine.pirats.events import Ending, Event, Joined, TimedOut, WentAway
from engine.pirats.scoring import hauls, score
from engine.pirats.view import View

SUMS_IN_FULL = 3
"""With more players than this the sums are folded, so that the winner stays on a phone's screen."""


def narrate(scene: Scene, view: View, events: Sequence[Event]) -> list[Markup]:
    if view.viewer is not PUBLIC:
        return []
    notices = [_opening(scene, view)] if any(isinstance(e, Joined) for e in events) else []
    # Only a player who timed out is notified. One who left knows, and the caption tells the others.
    timed_out = any(isinstance(event, TimedOut) for event in events)
    for event in events:
        if isinstance(event, WentAway) and timed_out:
            notices.append(scene.t("pirats-notice-away", name=scene.mention(event.seat)))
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
    best = view.winners
    if not best:
        heading = t("pirats-result-nobody")
    elif scene.venue.has_one_reader and len(best) == 1 and best[0] in view.attendance.humans:
        heading = t("pirats-result-you")
    else:
        heading = t("pirats-result-won", names=scene.listed(best), count=len(best))
    ranked = sorted(board.order, key=lambda seat: (seat in away, -score(board.players[seat])))
    scores = [_score(scene, view, seat) for seat in ranked]
    sums = [lines(*(words.haul(t, haul) for haul in hauls(board.players[seat]))) for seat in ranked]
    tallies = paragraphs(*map(lines, scores, sums))
    if len(ranked) <= SUMS_IN_FULL:
        return paragraphs(heading, tallies)
    return paragraphs(heading, lines(*scores), story.folded(tallies))


def _score(scene: Scene, view: View, seat: Seat) -> Markup:
    key = "pirats-result-forfeit" if seat in view.attendance.away else "pirats-result-player"
    return scene.t(key, name=symbols.player(scene, seat), points=score(view.board.players[seat]))
