"""The panels while people talk: the discussion, and last words."""

from collections import Counter

from markupsafe import Markup

from bot.screens.mafia import layout, phrasebook, role_names, talk, words
from bot.screens.scene import Scene
from bot.telegram.messages import Keyboard, Message
from bot.wording.texts import lines, paragraphs
from engine.game import Seat
from engine.mafia.moves import Report
from engine.mafia.roles import Role
from engine.mafia.talk import standing
from engine.mafia.view import View

LEAST_TALK = 5
"""Lines that the talk gets, however full the panel is."""
# Longer lists end with a count of the rest.
CANDIDATES_SHOWN = 6
BACKERS_SHOWN = 3
CLAIMS_SHOWN = 4


def panel(scene: Scene, view: View) -> Message:
    """The talk comes last, beside the keys, so that it stays in sight on the smallest screen."""
    if page := phrasebook.page(scene, view):
        return page
    t, keys = scene.t, keyboard(scene, view)
    due = t("mafia-day-untimed") if scene.untimed else words.due(scene, "mafia-day-due")
    advice = lines(_readiness(scene, view) or _how(scene, view), due)
    speeches = talk.transcript(scene, view).values()
    needed = sum(map(layout.height, speeches))

    def above(census: bool, in_full: bool) -> Markup:
        return paragraphs(
            lines(t("mafia-day", day=view.day), words.census(scene, view) if census else None),
            lines(voteless(scene, view), _claims(scene, view), _candidates(scene, view, in_full)),
        )

    def room(top: Markup) -> int:
        return layout.room_beside(Message(paragraphs(top, advice), keys)) - bool(speeches)

    # The head count is the first to make way for the talk, and then who nominated whom.
    top = above(census=True, in_full=True)
    if speeches and room(top) < needed:
        top = above(census=False, in_full=True)
    if room(top) < min(needed, LEAST_TALK):
        top = above(census=not speeches, in_full=False)
    said = layout.latest(speeches, max(room(top), LEAST_TALK))
    return Message(paragraphs(top, said, advice), keys)


def closed(scene: Scene, view: View) -> Message | None:
    said = layout.latest(talk.transcript(scene, view).values(), layout.A_MESSAGE)
    record = paragraphs(said, _nominations(scene, view))
    return Message(paragraphs(scene.t("mafia-day", day=view.day), record)) if record else None


def last_words(scene: Scene, view: View) -> Message:
    t = scene.t
    floor = t("mafia-floor", names=words.mentions(scene, view.speakers))
    text = lines(floor, words.due(scene, "overview-due"))
    done = scene.button(t.plain("mafia-button-done"), "done")
    return Message(text, ((done,),) if words.reader(scene, view) in (None, *view.speakers) else ())


def voteless(scene: Scene, view: View) -> Markup:
    t = scene.t
    arrested = [seat for seat in view.in_game if view.residents[seat].arrested]
    return lines(
        t("mafia-day-arrested", names=scene.listed(arrested)) if arrested else None,
        t("mafia-day-barred", name=scene.listed(view.barred)) if view.barred else None,
    )


def keyboard(scene: Scene, view: View) -> Keyboard:
    label, owner = scene.t.plain, words.reader(scene, view)
    if owner not in (None, *view.in_game):
        return ((scene.info_button(label("mafia-button-deck"), "deck"),),)
    names = {seat: f"name_{seat}" for seat in view.in_game if seat != owner}
    talking = phrasebook.shortcuts(scene, view)
    beside = phrasebook.undo(scene, view) if talking else words.private_panel_link(scene)
    return (
        *layout.name_keys(scene, names),
        *talking,
        (scene.button(label("mafia-button-ready"), "ready", "primary"), *beside),
        (
            scene.info_button(label("mafia-button-my-role"), "role"),
            scene.info_button(label("mafia-button-deck"), "deck"),
        ),
    )


def _claims(scene: Scene, view: View) -> Markup | None:
    """A role and today's damning checks, which stay in sight after their lines have gone."""
    found = [
        (said.seat, said.line.target)
        for said in standing(view.lines).values()
        if isinstance(said.line, Report) and said.line.criminal
    ]

    def claim(seat: Seat, role: Role) -> str:
        text = f"{scene.names[seat]} — {role_names.short(scene.t, role)}"
        exposed = [target for speaker, target in found if speaker == seat][-1:]
        check = scene.t.plain("mafia-day-found", names=words.names(scene, exposed))
        return f"{text} {check}" if exposed else text

    roles = ((seat, view.residents[seat].claim) for seat in view.in_game)
    claims = [claim(seat, role) for seat, role in roles if role and role is not Role.CITIZEN]
    return (
        scene.t("mafia-day-claims", claims=_some(scene, claims, CLAIMS_SHOWN)) if claims else None
    )


def _candidates(scene: Scene, view: View, in_full: bool) -> Markup | None:
    """In short, they share one line, the most wanted first."""
    backing = Counter(view.nominations.values())
    if in_full or not backing:
        return _nominations(scene, view, BACKERS_SHOWN)
    counts = [f"{scene.names[seat]} ({backers})" for seat, backers in backing.most_common()]
    return scene.t("mafia-day-candidates", names=_some(scene, counts, CANDIDATES_SHOWN))


def _nominations(scene: Scene, view: View, most: int | None = None) -> Markup | None:
    if not view.nominations:
        return None
    listed = []
    for nominee in sorted(set(view.nominations.values())):
        backers = [scene.names[s] for s, target in view.nominations.items() if target == nominee]
        named = _some(scene, backers, most or len(backers))
        listed.append(Markup("• <b>{}</b> ← {}").format(scene.names[nominee], named))
    return lines(scene.t("mafia-day-nominations"), *listed)


def _some(scene: Scene, items: list[str], most: int) -> str:
    shown = ", ".join(items[:most])
    rest = len(items) - most
    return scene.t.plain("mafia-day-and-more", some=shown, more=rest) if rest > 0 else shown


def _how(scene: Scene, view: View) -> Markup | None:
    """Until a person has found out, which leaves the talk more room."""
    people = words.people(view)
    untaught = view.claimable and view.day == 1 and all(s.seat not in people for s in view.lines)
    return lines(
        None if view.claimable and view.nominations.keys() & people else scene.t("mafia-day-how"),
        scene.t("mafia-day-how-to-talk") if untaught else None,
    )


def _readiness(scene: Scene, view: View) -> Markup | None:
    """In coarse steps: the exact count is in each tap's toast, which costs the group no edit."""
    if not view.ready_needed:
        return scene.t("mafia-day-ripe" if view.nominations else "mafia-day-needs-candidate")
    # Computer players are ready within seconds, and must not seem to hurry anyone.
    people = [seat for seat in words.people(view) if seat in view.in_game]
    ready = sum(seat in view.ready for seat in people)
    return scene.t("mafia-day-half-ready") if view.ready_needed <= ready < len(people) else None
