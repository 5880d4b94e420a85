"""Counts the venues, decks and guests that a run has played, and checks that none is missing."""

from collections import Counter

from bot.tables.model.pace import SLOW
from engine.mafia import decks
from engine.mafia.events import Checked, Dealt, Learned, Turned
from engine.mafia.moves import Act, TakeAlong
from tests.faults.observations import by_person
from tests.faults.seating import GUESTS

GUESTS_SECRETS = ("held", "luck", "visitors", "shared check", "turned")
"""What the Owl's target, the Cat, the Bat, the Cadet and the Chameleon learn in private."""
BASICS = (
    *(f"games of mafia: {venue}" for venue in ("group", "room", "solo")),
    "games of pirats: slow",
    *(f"games with the deck: {deck}" for deck in ("classic", "city", "chaos")),
    "moves acknowledged",
    "updates delivered twice",
    "secret lines shown",
)
EVERYTHING = (
    *BASICS,
    "games of mafia: slow",
    *(f"games of pirats: {venue}" for venue in ("group", "room", "solo")),
    "games on the mayor's phone",
    "games with the deck: box",
    *(f"guests dealt to people: {guest}" for guest in GUESTS),
    *(f"guests' moves by people: {g}" for g in GUESTS if g.abilities or g.card.takes_along),
    *(f"guests' secrets told: {news}" for news in GUESTS_SECRETS),
    *(f"pictures sent: {kind}" for kind in ("role card", "nightfall", "paper", "chronicle")),
    "pictures sent: board",
    *(f"lines relayed: {channel}" for channel in ("room", "den", "outcasts")),
    "typed lines that computer players heard",
)


def nothing_is_left_out(run):
    return (f"none of: {name}" for name in run.plan.required if not run.figures[name])


def played(run):
    counts = Counter(name for history in run.histories for name in _features(history))
    counts["games on the mayor's phone"] = sum(len(mayor.games) for mayor in run.mayors)
    return dict(sorted(counts.items()))


def _features(history):
    table, setup = history.table, history.table.setup
    yield f"games of {table.game}"
    yield f"games of {table.game}: {table.venue}"
    if table.pace is SLOW:
        yield f"games of {table.game}: slow"
    if table.game == "mafia":
        yield f"games with the deck: {decks.played(setup.players, setup.options, setup.edition)}"
        for moment in history.moments:
            yield from _guests_in(moment, table.humans)


def _guests_in(moment, people):
    play = by_person(moment)
    aimed = play and isinstance(play.move, Act | TakeAlong) and play.move.target is not None
    if aimed and (role := moment.before.role(play.seat)) in GUESTS:
        yield f"guests' moves by people: {role}"
    for told in moment.events:
        match told.event:
            case Dealt(seat, role) if seat in people and role in GUESTS:
                yield f"guests dealt to people: {role}"
            case Learned(seat, news) if seat in people:
                yield f"guests' secrets told: {news}"
            case Checked(seat, shared_by=int()) if seat in people:
                yield "guests' secrets told: shared check"
            case Turned(seat) if seat in people:
                yield "guests' secrets told: turned"
