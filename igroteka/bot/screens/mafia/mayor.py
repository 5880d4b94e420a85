"""What Mayor Lionheart tells the group. All of one step goes into one notice."""

from collections.abc import Sequence

from markupsafe import Markup

from igroteka.bot.screens.mafia import words
from igroteka.bot.screens.scene import Scene
from igroteka.bot.texts import lines, paragraphs
from igroteka.engine.mafia.events import (
    Counted,
    Dawn,
    DrawLooms,
    Event,
    Exit,
    Opened,
    Out,
    Released,
    Warned,
)
from igroteka.engine.mafia.view import View


def announce(scene: Scene, view: View, events: Sequence[Event]) -> Markup:
    outs = [event for event in events if isinstance(event, Out)]
    return paragraphs(*(_announce(scene, view, event, outs) for event in events))


def _announce(scene: Scene, view: View, event: Event, outs: list[Out]) -> Markup | None:
    t = scene.t
    match event:
        case Opened():
            return _opening(scene, event)
        case Dawn():
            return _dawn(scene, view, event, [out for out in outs if out.exit is Exit.NIGHT])
        case Counted():
            return _verdict(scene, view, event, [out for out in outs if out.exit is Exit.VOTE])
        case Out(exit=exit) if exit.forfeits:
            return _out(scene, event)
        case _ if view.ending:
            return None
        case Released(seats):
            return t("mafia-released", names=scene.listed(seats))
        case Warned(seats):
            return t("mafia-warned", names=words.mentions(scene, seats))
        case DrawLooms():
            return t("mafia-draw-looms")
    return None


def _opening(scene: Scene, opened: Opened) -> Markup:
    t = scene.t
    where = t("mafia-opening-cards", url=scene.bot_url) if scene.bot_url else None
    return paragraphs(
        t("mafia-opening", wording=words.wording(scene, 0)),
        lines(t("mafia-opening-deck"), *words.role_counts(t, opened.deck)),
        words.house_rules(t, opened.house),
        None if scene.solo else where,
    )


def _dawn(scene: Scene, view: View, dawn: Dawn, expelled: list[Out]) -> Markup:
    t, wording = scene.t, words.wording(scene, dawn.day)
    arrested, barred = dawn.arrested, None if view.ending else dawn.barred
    return paragraphs(
        lines(
            t("mafia-dawn", day=dawn.day),
            t("mafia-dawn-losses" if expelled else "mafia-dawn-quiet", wording=wording),
        ),
        lines(
            *(_out(scene, out) for out in expelled),
            None if arrested is None else t("mafia-dawn-arrest", name=scene.mention(arrested)),
            None if barred is None else t("mafia-dawn-barred", name=scene.mention(barred)),
        ),
    )


def _verdict(scene: Scene, view: View, count: Counted, expelled: list[Out]) -> Markup:
    t, wording = scene.t, words.wording(scene, view.day)
    if expelled:
        (out,) = expelled
        speech = lines(_out(scene, out), t(f"mafia-verdict-{out.role.team}", wording=wording))
    elif count.chosen is not None:
        speech = t("mafia-verdict-pending", name=scene.name(count.chosen))
    else:
        speech = t("mafia-verdict-nobody", wording=wording)
    heads = words.tally(scene, count.heads)
    return paragraphs(
        speech,
        lines(
            t("mafia-verdict-heads", tally=heads) if heads else t("mafia-verdict-no-votes"),
            t("mafia-verdict-secret-parts") if count.secret_parts else None,
        ),
    )


def _out(scene: Scene, out: Out) -> Markup:
    role = words.role_title(scene.t, out.role)
    return scene.t(f"mafia-out-{out.exit}", name=scene.name(out.seat), role=role)
