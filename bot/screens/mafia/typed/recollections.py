"""Answers about earlier days and nights, from the game's events."""

from collections.abc import Sequence
from itertools import takewhile

from markupsafe import Markup, escape
from msgspec.structs import replace

from bot.screens.mafia import phrases, role_names, sides, vote
from bot.screens.mafia.talk import transcript
from bot.screens.mafia.typed import chatter
from bot.screens.scene import Scene
from bot.wording.texts import lines, paragraphs
from engine.game import Seat
from engine.mafia.events import (
    Chose,
    Counted,
    Dawn,
    DiscussionOpened,
    Dropped,
    Event,
    Led,
    NightFell,
    Nominated,
    Out,
    Picked,
    Said,
    VoteOpened,
)
from engine.mafia.moves import Accuse, Act, Report, Vouch
from engine.mafia.role_parts import Exit
from engine.mafia.state import Stage
from engine.mafia.talk import unretracted
from engine.mafia.view import View

MOST_NIGHTS = 3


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
        _who_can_expel(scene, view) if dawn.expelled else t("mafia-answer-why-quiet"),
        _own_night(scene, view, events, events.index(dawn)),
    )


def why_gone(scene: Scene, view: View, seat: Seat, events: Sequence[Event]) -> Markup:
    """Tells what the table knows of why a player was expelled."""
    exits = (n for n, event in enumerate(events) if isinstance(event, Out) and event.seat == seat)
    end = next(exits, len(events))
    match view.residents[seat].out:
        case Exit.NIGHT:
            return lines(_who_can_expel(scene, view), _own_night(scene, view, events, end))
        case Exit.VOTE:
            day = latest_day(events[:end])
            return lines(case_against(scene, seat, day), led_votes(scene, day))
        case Exit.TAKEN:
            voted = [e.seat for e in events[:end] if isinstance(e, Out) and e.exit is Exit.VOTE]
            return lines(*(scene.t("mafia-answer-taken", name=scene.name(s)) for s in voted[-1:]))
    return Markup()


def led_votes(scene: Scene, events: Sequence[Event], seat: Seat | None = None) -> Markup:
    """Repeats what was announced on the latest day about replaced ballots: all, or one player's."""
    led = {e.seat: e for e in latest_day(events) if isinstance(e, Led) and seat in (None, e.seat)}
    ballots = {scene.name(s): phrases.ballot_cast(scene, e.ballot) for s, e in led.items()}
    return lines(*(scene.t("mafia-verdict-led", name=n, ballot=b) for n, b in ballots.items()))


def case_against(scene: Scene, seat: Seat, day: Sequence[Event]) -> Markup:
    """Tells who accused or nominated the player on that day, and the first fact that was cited."""
    if not (critics := [critic for critic, target in attacks(day) if target == seat]):
        return scene.t("mafia-answer-no-reasons")
    accusations = (s for s in _lines(day) if isinstance(s.line, Accuse | Report))
    facts = (s for s in accusations if _attacked(s) == seat and getattr(s.line, "ground", True))
    first = next(facts, None)
    return lines(
        scene.t("mafia-answer-critics", name=scene.name(seat), names=scene.listed(critics)),
        chatter.spoken(scene, first.seat, escape(transcript.retold(scene, first)))
        if first
        else None,
    )


def own_nights(scene: Scene, view: View, events: Sequence[Event]) -> Markup:
    """Lists what the viewer chose on the latest nights."""
    nights = [n for n, event in enumerate(events) if isinstance(event, NightFell)]
    return lines(*(_own_night(scene, view, events, n + 1) for n in nights[-MOST_NIGHTS:]))


def latest_day(events: Sequence[Event]) -> Sequence[Event]:
    """Returns the events since the last discussion began, or none if there has been none."""
    starts = [n for n, event in enumerate(events) if isinstance(event, DiscussionOpened)]
    return events[starts[-1] :] if starts else ()


def attacks(day: Sequence[Event]) -> list[tuple[Seat, Seat]]:
    """Returns who accused or nominated whom, in the order in which they first did."""
    kept, found = _lines(day), []
    for event in day:
        if isinstance(event, Nominated):
            found.append((event.seat, event.target))
        elif isinstance(event, Said) and event in kept and (to := _attacked(event)) is not None:
            found.append((event.seat, to))
    return [*dict.fromkeys(found)]


def good_words(day: Sequence[Event]) -> set[tuple[Seat, Seat]]:
    """Returns who vouched for whom."""
    found = set()
    for said in _lines(day):
        match said.line:
            case Vouch(target) | Report(target, False):
                found.add((said.seat, target))
    return found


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


def _lines(day: Sequence[Event]) -> list[Said]:
    return [*unretracted([event for event in day if isinstance(event, Said)]).values()]


def _attacked(said: Said) -> Seat | None:
    match said.line:
        case Accuse(target) | Report(target, True):
            return target
    return None


def _who_can_expel(scene: Scene, view: View) -> Markup:
    t, roles = scene.t, dict.fromkeys(view.deck or view.pool)
    who = [t.plain("mafia-answer-the-den")] if sides.has_gang(roles) else []
    who += [role_names.short(t, r) for r in roles if any(a.expels for a in r.card.abilities)]
    return t("mafia-answer-who-expels", who=", ".join(who))


def _own_night(scene: Scene, view: View, events: Sequence[Event], end: int) -> Markup | None:
    """Tells what the viewer chose on the last night that began before this index.

    The public events have no such choice, and it then returns None.
    """
    nights = [(n, e.night) for n, e in enumerate(events[:end]) if isinstance(e, NightFell)]
    if not (nights and view.me):
        return None
    (start, night), chosen = nights[-1], {}
    picked: Seat | None = None
    dawn = next((event for event in events[start:] if isinstance(event, Dawn)), None)
    for event in takewhile(lambda event: event is not dawn, events[start:]):
        match event:
            case Picked(view.me.seat, picked):
                name = phrases.pick_made(scene, picked)
                chosen["den"] = scene.t.plain("mafia-answer-own-pick", name=name)
            case Chose(view.me.seat, Act() as act):
                chosen["own"] = phrases.choice_made(scene, act)
            case Chose(view.me.seat) | Dropped(view.me.seat):
                chosen.pop("own", None)
    failed = dawn and picked is not None and picked not in dawn.expelled
    key = "mafia-answer-own-night-failed" if failed else "mafia-answer-own-night"
    return scene.t(key, night=night, choices="; ".join(chosen.values())) if chosen else None


def _out(scene: Scene, out: Out) -> Markup:
    t, name = scene.t, scene.name(out.seat)
    if out.role is None:
        return t(f"mafia-gone-{out.exit}", name=name)
    return t(f"mafia-out-{out.exit}", name=name, role=role_names.title(t, out.role, out.was))
