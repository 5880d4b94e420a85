"""The panels for the discussion and for last words."""

from collections import Counter

from markupsafe import Markup

from bot.screens.mafia import keyboards, layout, phrases, role_names, view_queries
from bot.screens.mafia.talk import button_pages, transcript
from bot.screens.protocol import Tip
from bot.screens.scene import Scene
from bot.telegram.messages import Keyboard, Message
from bot.wording.texts import lines, paragraphs
from engine.game import Seat
from engine.mafia.moves import Report
from engine.mafia.roles import Role
from engine.mafia.talk import unretracted
from engine.mafia.view import View

LEAST_TALK = 5
"""The talk gets at least this many lines, however full the panel is."""
# Longer lists end with a count of the rest.
CANDIDATES_SHOWN = 6
BACKERS_SHOWN = 3
CLAIMS_SHOWN = 4


def panel(scene: Scene, view: View, tip: Tip | None = None) -> Message:
    """Returns the discussion's panel.

    The talk comes last, next to the buttons, so that it stays visible on the smallest screen.
    A tip takes the place of the longer instructions.
    """
    if page := button_pages.page(scene, view):
        return page
    t, buttons = scene.t, keyboard(scene, view)
    due = t("mafia-day-untimed") if scene.untimed else phrases.deadline(scene, "mafia-day-due")
    advice = lines(_readiness(scene, view) or _instructions(scene, view), due)
    if tip:
        how = None if view.nominations.keys() & view_queries.people(view) else t("mafia-day-how")
        advice, buttons = lines(tip.text, _readiness(scene, view) or how), (*buttons, (tip.off,))
    speeches = _speeches(scene, view)
    needed = sum(map(layout.height, speeches))

    def above(head_count: bool, in_full: bool) -> Markup:
        return paragraphs(
            lines(
                title(scene, view),
                phrases.head_count(scene, view) if head_count else None,
            ),
            lines(voteless(scene, view), _claims(scene, view), _candidates(scene, view, in_full)),
        )

    def room(top: Markup) -> int:
        return layout.room_beside(Message(paragraphs(top, advice), buttons)) - bool(speeches)

    # To make room for the talk, drop the head count first, and then who nominated whom.
    top = above(head_count=True, in_full=True)
    if speeches and room(top) < needed:
        top = above(head_count=False, in_full=True)
    if room(top) < min(needed, LEAST_TALK):
        top = above(head_count=not speeches, in_full=False)
    said = layout.latest(speeches, max(room(top), LEAST_TALK))
    return Message(paragraphs(top, said, advice), buttons)


def closed(scene: Scene, view: View) -> Message | None:
    """Returns what stays in the chat after the discussion: the talk and the nominations."""
    said = layout.latest(_speeches(scene, view), layout.MESSAGE_LINES)
    record = paragraphs(said, _nominations(scene, view))
    return Message(paragraphs(title(scene, view), record)) if record else None


def title(scene: Scene, view: View) -> Markup:
    return scene.t("mafia-day", day=view.house.day_number(view.day))


def last_words(scene: Scene, view: View) -> Message:
    t = scene.t
    floor = t("mafia-floor", names=phrases.mentions(scene, view.speakers))
    text = lines(floor, phrases.deadline(scene, "overview-due"))
    done = scene.button(t.plain("mafia-button-done"), "done")
    return Message(
        text, ((done,),) if view_queries.sole_reader(scene, view) in (None, *view.speakers) else ()
    )


def voteless(scene: Scene, view: View) -> Markup:
    """Lists the players who have no vote today."""
    t = scene.t
    arrested = [seat for seat in view.in_game if view.residents[seat].arrested]
    return lines(
        t("mafia-day-arrested", names=scene.listed(arrested)) if arrested else None,
        t("mafia-day-barred", name=scene.listed(view.barred)) if view.barred else None,
    )


def keyboard(scene: Scene, view: View) -> Keyboard:
    label, reader = scene.t.plain, view_queries.sole_reader(scene, view)
    if reader not in (None, *view.in_game):
        return ((scene.info_button(label("mafia-button-deck"), "deck"),),)
    names = {seat: f"name_{seat}" for seat in view.in_game if seat != reader}
    talking = button_pages.shortcuts(scene, view)
    beside = button_pages.undo(scene, view) if talking else keyboards.private_panel_link(scene)
    return (
        *keyboards.name_buttons(scene, names),
        *talking,
        (scene.button(label("mafia-button-ready"), "ready", "primary"), *beside),
        (
            scene.info_button(label("mafia-button-my-role"), "role"),
            scene.info_button(label("mafia-button-deck"), "deck"),
        ),
    )


def _speeches(scene: Scene, view: View) -> list[Markup]:
    """Returns the day's lines, less those that a solo game's chat has had as messages."""
    sent = view_queries.said_while_typing(view) if scene.venue.has_one_reader else ()
    return [line for n, line in transcript.by_index(scene, view).items() if n not in sent]


def _claims(scene: Scene, view: View) -> Markup | None:
    """Lists each claimed role, with the last criminal that its claimant has reported today.

    This keeps them visible after their lines no longer fit on the panel.
    """
    found = [
        (said.seat, said.line.target)
        for said in unretracted(view.lines).values()
        if isinstance(said.line, Report) and said.line.criminal
    ]

    def claim(seat: Seat, role: Role) -> str:
        text = f"{scene.names[seat]} — {role_names.short(scene.t, role)}"
        exposed = [target for speaker, target in found if speaker == seat][-1:]
        check = scene.t.plain("mafia-day-found", names=phrases.names(scene, exposed))
        return f"{text} {check}" if exposed else text

    roles = ((seat, view.residents[seat].claim) for seat in view.in_game)
    claims = [claim(seat, role) for seat, role in roles if role and role is not Role.CITIZEN]
    return (
        scene.t("mafia-day-claims", claims=_first_few(scene, claims, CLAIMS_SHOWN))
        if claims
        else None
    )


def _candidates(scene: Scene, view: View, in_full: bool) -> Markup | None:
    """Lists the candidates. Unless `in_full`, they share one line, the most nominated first."""
    backing = Counter(view.nominations.values())
    if in_full or not backing:
        return _nominations(scene, view, BACKERS_SHOWN)
    counts = [f"{scene.names[seat]} ({backers})" for seat, backers in backing.most_common()]
    return scene.t("mafia-day-candidates", names=_first_few(scene, counts, CANDIDATES_SHOWN))


def _nominations(scene: Scene, view: View, most: int | None = None) -> Markup | None:
    if not view.nominations:
        return None
    listed = []
    for nominee in sorted(set(view.nominations.values())):
        backers = [scene.names[s] for s, target in view.nominations.items() if target == nominee]
        named = _first_few(scene, backers, most or len(backers))
        listed.append(Markup("• <b>{}</b> ← {}").format(scene.names[nominee], named))
    return lines(scene.t("mafia-day-nominations"), *listed)


def _first_few(scene: Scene, items: list[str], most: int) -> str:
    """Joins the first `most` items, and says how many more there are."""
    shown = ", ".join(items[:most])
    rest = len(items) - most
    return scene.t.plain("mafia-day-and-more", some=shown, more=rest) if rest > 0 else shown


def _instructions(scene: Scene, view: View) -> Markup | None:
    """Returns the instructions. Each is dropped once a person has followed it, to save space."""
    people = view_queries.people(view)
    is_first = view.house.day_number(view.day) == 1
    untaught = view.claimable and is_first and all(s.seat not in people for s in view.lines)
    return lines(
        None if view.claimable and view.nominations.keys() & people else scene.t("mafia-day-how"),
        scene.t("mafia-day-how-to-talk") if untaught else None,
    )


def _readiness(scene: Scene, view: View) -> Markup | None:
    """Says roughly how many are ready. The exact count is in toasts, which need no edit."""
    if not view.ready_needed:
        return scene.t("mafia-day-ripe" if view.nominations else "mafia-day-needs-candidate")
    # Count only people: computers are ready within seconds, and must not seem to hurry anyone.
    people = [seat for seat in view_queries.people(view) if seat in view.in_game]
    ready = sum(seat in view.ready for seat in people)
    return scene.t("mafia-day-half-ready") if view.ready_needed <= ready < len(people) else None
