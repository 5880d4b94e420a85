"""The group's panels while people talk: the discussion, and last words."""

from itertools import groupby

from markupsafe import Markup

from igroteka.bot.messages import Keyboard, Message
from igroteka.bot.screens.mafia import talk, words
from igroteka.bot.screens.scene import Scene
from igroteka.bot.texts import lines, paragraphs
from igroteka.engine.mafia.roles import CRIMINALS
from igroteka.engine.mafia.view import View

LINES_SHOWN = 14


def panel(scene: Scene, view: View) -> Message:
    t = scene.t
    criminals = sum(role in CRIMINALS for role in words.roles_left(view))
    text = paragraphs(
        lines(
            t("mafia-day", day=view.day),
            t("mafia-day-census", players=len(view.in_game), criminals=criminals),
            voteless(scene, view),
        ),
        _talk(scene, view),
        _claims(scene, view),
        _nominations(scene, view),
        lines(
            t("mafia-day-how"),
            t("mafia-day-how-to-talk") if view.claimable else None,
        ),
        lines(_readiness(scene, view), t("mafia-day-due", due=scene.due())),
    )
    return Message(text, _keyboard(scene, view))


def closed(scene: Scene, view: View) -> Message | None:
    record = paragraphs(_talk(scene, view), _nominations(scene, view))
    return Message(paragraphs(scene.t("mafia-day", day=view.day), record)) if record else None


def last_words(scene: Scene, view: View) -> Message:
    t = scene.t
    text = t("mafia-floor", names=words.mentions(scene, view.speakers), due=scene.due())
    return Message(text, ((scene.button(t.plain("mafia-button-done"), "done"),),))


def voteless(scene: Scene, view: View) -> Markup:
    t = scene.t
    arrested = [seat for seat in view.in_game if view.residents[seat].arrested]
    return lines(
        t("mafia-day-arrested", names=scene.listed(arrested)) if arrested else None,
        None if view.barred is None else t("mafia-day-barred", name=scene.name(view.barred)),
    )


def _talk(scene: Scene, view: View) -> Markup:
    return lines(
        *(
            Markup("<b>{}:</b> {}").format(
                scene.names[seat], " ".join(talk.speech(scene, said, view.day) for said in run)
            )
            for seat, run in groupby(view.lines[-LINES_SHOWN:], key=lambda said: said.seat)
        )
    )


def _claims(scene: Scene, view: View) -> Markup | None:
    """A claim stands from day to day, long after its line has gone."""
    claims = [
        f"{scene.names[seat]} — {words.short_role(scene.t, claim)}"
        for seat in view.in_game
        if (claim := view.residents[seat].claim)
    ]
    return scene.t("mafia-day-claims", claims=", ".join(claims)) if claims else None


def _nominations(scene: Scene, view: View) -> Markup | None:
    if not view.nominations:
        return None
    listed = []
    for nominee in sorted(set(view.nominations.values())):
        backers = sorted(seat for seat, target in view.nominations.items() if target == nominee)
        listed.append(
            Markup("• <b>{}</b> ← {}").format(scene.names[nominee], scene.listed(backers))
        )
    return lines(scene.t("mafia-day-nominations"), *listed)


def _readiness(scene: Scene, view: View) -> Markup | None:
    """In coarse steps: the exact count is in each tap's toast, which costs the group no edit."""
    if not view.ready_needed:
        return scene.t("mafia-day-ripe" if view.nominations else "mafia-day-needs-candidate")
    return scene.t("mafia-day-half-ready") if len(view.ready) >= view.ready_needed else None


def _keyboard(scene: Scene, view: View) -> Keyboard:
    label = scene.t.plain
    return (
        *words.pack(scene.button(scene.names[seat], f"name_{seat}") for seat in view.in_game),
        *(_talk_buttons(scene, view) if view.claimable else ()),
        (scene.button(label("mafia-button-ready"), "ready", "primary"),),
        (
            scene.info_button(label("mafia-button-my-role"), "role"),
            scene.info_button(label("mafia-button-deck"), "deck"),
        ),
    )


def _talk_buttons(scene: Scene, view: View) -> Keyboard:
    t = scene.t
    modes = (scene.button(t.plain(f"mafia-button-{mode}"), mode) for mode in ("accuse", "vouch"))
    claims = (
        scene.button(t.plain("mafia-button-claim", role=words.short_role(t, role)), f"claim_{role}")
        for role in view.claimable
    )
    return (tuple(modes), *words.pack(claims))
