"""Chooses what the town's paper shows, from the public view and a step's public events."""

from collections.abc import Sequence

from bot.screens.mafia import phrases, view_queries
from bot.screens.mafia.pictures.specs import Paper, Portrait
from bot.screens.scene import Scene
from engine.mafia.events import Counted, Dawn, Event, Out, VoteOpened
from engine.mafia.role_parts import Exit
from engine.mafia.view import View

_SINGLE_QUOTES = str.maketrans(dict.fromkeys('«»“”„‟"≪≫《》', "'"))
"""With double quotes, a parting line could seem to end, and another player's to begin."""


def of_step(scene: Scene, view: View, events: Sequence[Event], quote: str) -> Paper | None:
    """Returns the front page for a dawn or a final verdict. `quote` is what the mayor says."""
    outs = view_queries.expelled(events)
    for event in events:
        if isinstance(event, Dawn):
            return _morning(scene, view, event, outs, quote)
        if isinstance(event, Counted) and not any(isinstance(e, VoteOpened) for e in events):
            all_stay = not any(isinstance(each, Out) for each in events)
            return _verdict(scene, view, outs, quote, all_stay)
    if any(out.exit is Exit.TAKEN for out in outs):
        return _evening(scene, view, _headline(scene, outs), outs, quote)
    return None


def _morning(scene: Scene, view: View, dawn: Dawn, outs: Sequence[Out], quote: str) -> Paper:
    t = scene.t
    news = {"arrested": dawn.all_arrested, "barred": () if view.ending else dawn.all_barred}
    return Paper(
        t.language,
        evening=False,
        dateline=t.plain("mafia-paper-morning-of", day=view.house.day_number(dawn.day)),
        headline=_headline(scene, outs) if outs else t.plain("mafia-paper-quiet"),
        portraits=_portraits(scene, outs),
        quote=quote,
        notes=tuple(
            t.plain(f"mafia-paper-{what}", names=phrases.names(scene, seats))
            for what, seats in news.items()
            if seats
        ),
        partings=tuple(
            (scene.names[seat], line.translate(_SINGLE_QUOTES))
            for seat, line in scene.parting_lines.items()
        ),
        census="" if view.ending else phrases.head_count(scene, view).striptags(),
        left=() if view.ending else tuple(scene.names[seat] for seat in view.in_game),
    )


def _verdict(scene: Scene, view: View, outs: Sequence[Out], quote: str, all_stay: bool) -> Paper:
    t, tally = scene.t, view.tally
    # The headlines that give a reason also say that everyone stays.
    nobody = t.plain(f"mafia-paper-{phrases.why_nobody(tally) if all_stay else 'nobody'}")
    # Without a note, a bar that is not the longest could seem to have won for no reason.
    notes = {"mafia-paper-doubled": tally.doubled, "mafia-paper-led": tally.led_in_secret}
    return _evening(
        scene,
        view,
        _headline(scene, outs) if outs else nobody,
        outs,
        quote,
        tuple((phrases.ballot_name(scene, ballot), count) for ballot, count in tally.heads),
        tuple(t.plain(key) for key, applies in notes.items() if applies),
    )


def _evening(
    scene: Scene,
    view: View,
    headline: str,
    outs: Sequence[Out],
    quote: str,
    tally: tuple[tuple[str, int], ...] = (),
    notes: tuple[str, ...] = (),
) -> Paper:
    dateline = scene.t.plain("mafia-paper-evening-of", day=view.house.day_number(view.day))
    portraits = _portraits(scene, outs)
    return Paper(scene.t.language, True, dateline, headline, portraits, quote, tally, notes)


def _headline(scene: Scene, outs: Sequence[Out]) -> str:
    if len(outs) > 1:
        return scene.t.plain("mafia-paper-several", count=len(outs))
    return scene.t.plain(f"mafia-paper-out-{outs[0].exit}", name=scene.names[outs[0].seat])


def _portraits(scene: Scene, outs: Sequence[Out]) -> tuple[Portrait, ...]:
    return tuple(Portrait(scene.names[out.seat], out.role, out.was) for out in outs)
