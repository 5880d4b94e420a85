"""Public facts that speak for choosing a player at night, and advice that is drawn from them."""

from collections.abc import Sequence
from enum import StrEnum, auto

from markupsafe import Markup

from bot.screens.mafia import role_names
from bot.screens.mafia.typed import recollections
from bot.screens.mafia.typed.addressing import Conversation
from bot.wording.texts import lines
from engine.game import Seat
from engine.mafia.events import Checked, Event
from engine.mafia.role_parts import Ability
from engine.mafia.roles import Role

MOST_NAMES = 3


class Fact(StrEnum):
    """Something that the whole table knows of a player. Its text is `mafia-fact-NAME`."""

    CLAIM = auto()  # they claim a special role, and nobody else does
    RIVAL = auto()  # they and another player claim the same role
    FOE = auto()  # today they attacked the asker, or a member of the asker's den
    TRUSTED = auto()  # more players vouched for them today than attacked them
    SUSPECTED = auto()  # the other way round
    UNNOTICED = auto()


_OF_A_VICTIM = (Fact.CLAIM, Fact.FOE, Fact.TRUSTED, Fact.RIVAL, Fact.UNNOTICED)
_OF_A_WARD = (Fact.CLAIM, Fact.TRUSTED, Fact.RIVAL)
_OF_A_SUSPECT = (Fact.RIVAL, Fact.SUSPECTED, Fact.FOE)


def is_due(c: Conversation) -> bool:
    """Whether the writer has a player to choose tonight."""
    return bool(c.me.tonight.pick_targets or c.me.tonight.targets)


def whom_to_choose(c: Conversation, events: Sequence[Event]) -> Markup:
    """Lists the players whom public facts point to, for the writer's pick or ability."""
    t, me, ability = c.scene.t, c.me, _ability(c)
    targets = me.tonight.targets[ability.name] if ability else me.tonight.pick_targets
    wanted: Sequence[Fact]
    if ability and ability.guards:
        aim, wanted = "ward", _OF_A_WARD
    elif me.role.side.hostile or ability is None:
        aim, wanted = "victim", _OF_A_VICTIM[:-1]
    else:
        aim, wanted = "suspect", _OF_A_SUSPECT
    known = (each.target for each in me.findings if isinstance(each, Checked))
    left_out = {c.seat, *me.den, *(known if aim == "suspect" else ())}
    facts = _facts(c, events)
    found: dict[Seat, Fact] = {}
    for fact in wanted:
        for seat in targets:
            if seat not in left_out and fact in facts[seat]:
                found.setdefault(seat, fact)
    rows = [
        t("mafia-advice-row", name=c.scene.name(seat), fact=_worded(c, seat, fact))
        for seat, fact in [*found.items()][:MOST_NAMES]
    ]
    return lines(t(f"mafia-advice-{aim}"), *rows) if rows else t("mafia-advice-none")


def as_victim(c: Conversation, events: Sequence[Event], seat: Seat) -> Markup:
    """Returns the best public reason for the den to pick the player, as a clause."""
    facts = _facts(c, events)[seat]
    fact = next((fact for fact in _OF_A_VICTIM if fact in facts), None)
    return _worded(c, seat, fact) if fact else c.scene.t("mafia-fact-none")


def _ability(c: Conversation) -> Ability | None:
    """Returns the ability to advise on. For a member of the den, the pick comes first."""
    tonight = c.me.tonight
    if tonight.pick_targets or not tonight.targets:
        return None
    return c.me.role.abilities[next(iter(tonight.targets))]


def _facts(c: Conversation, events: Sequence[Event]) -> dict[Seat, set[Fact]]:
    """Returns the facts about each player who is still in the game."""
    view, day = c.view, recollections.latest_day(events)
    attacks, good_words = recollections.attacks(day), recollections.good_words(day)
    claims = {seat: view.residents[seat].claim for seat in view.in_game}
    facts: dict[Seat, set[Fact]] = {}
    for seat, claim in claims.items():
        against, backing = (sum(to == seat for _, to in each) for each in (attacks, good_words))
        is_special = claim not in (None, Role.CITIZEN)
        disputed = bool(claim and not claim.repeats and [*claims.values()].count(claim) > 1)
        holds = {
            Fact.CLAIM: is_special and not disputed,
            Fact.RIVAL: disputed,
            Fact.FOE: any((seat, ours) in attacks for ours in (c.seat, *c.me.den)),
            Fact.TRUSTED: backing > against,
            Fact.SUSPECTED: against > backing,
            Fact.UNNOTICED: not against,
        }
        facts[seat] = {fact for fact, is_true in holds.items() if is_true}
    return facts


def _worded(c: Conversation, seat: Seat, fact: Fact) -> Markup:
    t, claim = c.scene.t, c.view.residents[seat].claim
    key = "mafia-fact-foe-of-den" if fact is Fact.FOE and c.me.den else f"mafia-fact-{fact}"
    return t(key, role=role_names.short(t, claim) if claim else "")
