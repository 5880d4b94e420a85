"""Answers about the last night and the last vote, from the game's public events."""

from collections.abc import Sequence
from itertools import takewhile

from markupsafe import Markup
from msgspec.structs import replace

from bot.screens.mafia import phrases, role_names, vote
from bot.screens.scene import Scene
from bot.wording.texts import lines, paragraphs
from engine.mafia.events import Counted, Dawn, DiscussionOpened, Event, NightFell, Out, VoteOpened
from engine.mafia.role_parts import Exit
from engine.mafia.state import Stage
from engine.mafia.view import View


def last_night(scene: Scene, view: View, events: Sequence[Event]) -> Markup:
    t = scene.t
    dawn = next((event for event in reversed(events) if isinstance(event, Dawn)), None)
    if dawn is None:
        return t("mafia-answer-no-night")
    outs = (e for e in events if isinstance(e, Out) and e.seat in dawn.expelled)
    return lines(
        t("mafia-dawn", day=view.house.day_number(dawn.day)),
        lines(*(_out(scene, out) for out in outs)) or t("mafia-dawn-quiet"),
        *(t("mafia-dawn-arrest", name=scene.name(seat)) for seat in dawn.all_arrested),
    )


def last_vote(scene: Scene, view: View, events: Sequence[Event]) -> Markup:
    """Tells who left after the last count and, unless the ballot was secret, who voted how."""
    t = scene.t
    counts = [(n, event) for n, event in enumerate(events) if isinstance(event, Counted)]
    if not counts:
        return t("mafia-answer-no-vote")
    end, count = counts[-1]
    start = max((n for n in range(end) if isinstance(events[n], VoteOpened)), default=0)
    day = max(event.day for event in events[:end] if isinstance(event, DiscussionOpened))
    then = replace(view, stage=Stage.VOTE, day=day, ballots={})
    after = takewhile(lambda event: not isinstance(event, NightFell), events[end:])
    outs = (e for e in after if isinstance(e, Out) and e.exit in (Exit.VOTE, Exit.TAKEN))
    verdict = lines(*(_out(scene, out) for out in outs))
    if not verdict and count.chosen is not None:
        verdict = t("mafia-verdict-pending", name=scene.name(count.chosen))
    if record := vote.closed(scene, then, events[start : end + 1]):
        told = Markup(record.text)
    else:
        heads = t("mafia-verdict-heads", tally=phrases.tally(scene, count.heads))
        told = lines(vote.title(scene, then), heads if count.heads else None)
    return paragraphs(told, verdict or t("mafia-answer-nobody-voted-out"))


def _out(scene: Scene, out: Out) -> Markup:
    t, name = scene.t, scene.name(out.seat)
    if out.role is None:
        return t(f"mafia-gone-{out.exit}", name=name)
    return t(f"mafia-out-{out.exit}", name=name, role=role_names.title(t, out.role, out.was))
