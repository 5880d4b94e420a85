"""The narrator: Mayor Lionheart's announcements to the group, in one notice for each step."""

from collections.abc import Iterator, Sequence

from markupsafe import Markup

from bot.screens.mafia import (
    front_pages,
    mayor_lines,
    opening,
    phrases,
    role_names,
    storyteller,
    view_queries,
)
from bot.screens.scene import Scene
from bot.telegram.messages import Message
from bot.wording.texts import lines, paragraphs
from engine.mafia.events import (
    Counted,
    Dawn,
    DrawLooms,
    Ending,
    Event,
    Led,
    Opened,
    Out,
    Parted,
    Released,
    VoteOpened,
    Warned,
)
from engine.mafia.role_parts import Exit
from engine.mafia.state import Tally
from engine.mafia.view import View


def notice(scene: Scene, view: View, events: Sequence[Event]) -> Message | None:
    """Returns the facts and then the mayor's comment, with the paper if the step has one."""
    told = facts(scene, view, events)
    if not (told and view_queries.is_narrated(view, events)):
        return None
    has_news = storyteller.has_news(events)
    deserted = view_queries.only_computers_left(view) and not view.ending
    text = paragraphs(
        told,
        mayor_lines.speech(scene, mayor_lines.NEWS) if has_news else None,
        *(
            scene.t("mafia-parting-line", name=scene.name(seat), line=line)
            for seat, line in scene.parting_lines.items()
        ),
        scene.t("mafia-deserted") if deserted else None,
    )
    quote = next(iter(mayor_lines.chosen(scene, mayor_lines.NEWS)), "") if has_news else ""
    paper = front_pages.of_step(scene, view, events, quote)
    return Message(text, picture=paper.picture() if paper else None)


def facts(scene: Scene, view: View, events: Sequence[Event]) -> Markup:
    """Returns what happened, without the mayor's comment. `view` is the one after the events."""
    return paragraphs(*(_announce(scene, view, event, events) for event in events))


def _announce(scene: Scene, view: View, event: Event, step: Sequence[Event]) -> Markup | None:
    t = scene.t
    match event:
        case Opened():
            return opening.message(scene, view, event)
        case Dawn():
            return _dawn(scene, view, event, _outs(step, Exit.NIGHT))
        case Counted():
            return _verdict(scene, view, event, step)
        case Out(exit=exit) if exit.forfeits or exit is Exit.TAKEN:
            return _out(scene, event)
        case _ if view.ending:
            return None
        case Parted(seat, None):
            return t("mafia-parted-nobody", name=scene.name(seat))
        case Released(seats):
            return t("mafia-released", names=scene.listed(seats))
        case Warned(seats):
            return t("mafia-warned", names=phrases.mentions(scene, seats))
        case DrawLooms():
            return t("mafia-draw-looms")
    return None


def _dawn(scene: Scene, view: View, dawn: Dawn, expelled: list[Out]) -> Markup:
    t = scene.t
    barred = () if view.ending else dawn.all_barred
    return lines(
        t("mafia-dawn", day=view.house.day_number(dawn.day)),
        None if expelled else t("mafia-dawn-quiet"),
        *(_out(scene, out) for out in expelled),
        *(t("mafia-dawn-arrest", name=scene.mention(seat)) for seat in dawn.all_arrested),
        *(t("mafia-dawn-barred", name=scene.mention(seat)) for seat in barred),
        None if view.ending else phrases.head_count(scene, view),
    )


def _verdict(scene: Scene, view: View, count: Counted, step: Sequence[Event]) -> Markup:
    t, tally = scene.t, view.tally
    runoff = next((event for event in step if isinstance(event, VoteOpened) and event.runoff), None)
    why_nobody = phrases.why_nobody(tally)
    if expelled := _outs(step, Exit.VOTE):
        (out,) = expelled
        has_won = out.role and out.role.side.has_won(Ending.DRAW, out.exit)
        speech = lines(
            _out(scene, out),
            t("mafia-verdict-own-goal") if has_won else None,
            t("mafia-verdict-plays-on") if has_won and not view.ending else None,
        )
    elif count.chosen is not None:
        speech = t("mafia-verdict-pending", name=scene.name(count.chosen))
    elif runoff:
        speech = t("mafia-verdict-runoff", names=scene.listed(runoff.candidates))
    else:
        speech = t(f"mafia-verdict-{why_nobody}")
    if not tally.heads:
        # If the last candidate has left, their ballots were dropped, so do not say that nobody
        # voted.
        return paragraphs(speech, None if _outs(step, Exit.LEFT) else t("mafia-verdict-no-votes"))
    tied = bool(runoff) or (count.chosen is None and why_nobody == "tie")
    led = (_led(scene, event) for event in step if isinstance(event, Led))
    heads = t("mafia-verdict-heads", tally=phrases.tally(scene, tally.heads))
    return paragraphs(speech, lines(*led, heads, *_explanation(scene, tally, tied)))


def _led(scene: Scene, led: Led) -> Markup:
    ballot = phrases.ballot_cast(scene, led.ballot)
    return scene.t("mafia-verdict-led", name=scene.name(led.seat), ballot=ballot)


def _explanation(scene: Scene, tally: Tally, tied: bool) -> Iterator[Markup]:
    """Explains a surprising verdict.

    It never says for whom a vote counted twice, which would narrow down who Judy is.
    """
    if tally.led_in_secret:
        yield scene.t("mafia-verdict-led-in-secret")
    if tally.doubled:
        yield scene.t("mafia-verdict-doubled", effect="tie" if tied else "other")


def _outs(step: Sequence[Event], exit: Exit) -> list[Out]:
    return [event for event in step if isinstance(event, Out) and event.exit is exit]


def _out(scene: Scene, out: Out) -> Markup:
    t, name = scene.t, scene.name(out.seat)
    if out.role is None:
        return t(f"mafia-gone-{out.exit}", name=name)
    return t(f"mafia-out-{out.exit}", name=name, role=role_names.title(t, out.role, out.was))
