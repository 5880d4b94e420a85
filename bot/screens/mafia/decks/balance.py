"""What makes a deck fair, and the changes to try on one that is not.

A remedy is either "OPTION=VALUE", or roles to add and remove, as in "+judy-bandit2".
"""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence

from bot.screens.decks import DECK, FairShare, Options
from bot.screens.mafia.decks import builder, wording
from bot.wording.texts import Texts
from engine.game import Refusal
from engine.mafia import decks
from engine.mafia.decks import own
from engine.mafia.options import BOX, EXTRA_CRIMINALS, OFF, ON, OPTIONS, choice
from engine.mafia.role_parts import CRIMINALS, TOWN, Slot
from engine.mafia.roles import SIDES, Role, in_slot

CONTENDERS = [side.name for side in SIDES if side is TOWN or side.hostile]
PLAYERS_PER_ENEMY = 4.5
_ONE_OF_TWO = FairShare(0.38, 0.5, 0.62)
_ONE_OF_THREE = FairShare(0.27, 0.42, 0.62)
_LONER = FairShare(0, 0.16, 0.3)
_HARD_ON_THE_TOWN = ("boss_decides", "night_first", "hidden_roles")
_STEP = re.compile(r"([+-])([a-z_]+)(\d{0,2})")


def fair_shares(teams: Collection[str]) -> Mapping[str, FairShare]:
    present = [team for team in CONTENDERS if team in teams]
    if len(present) <= 2:
        return dict.fromkeys(present, _ONE_OF_TWO)
    return {x: _ONE_OF_THREE if x in (TOWN.name, CRIMINALS.name) else _LONER for x in present}


def remedies(options: Options, players: int, favoured: str) -> list[str]:
    if decks.chosen(options) != decks.OWN:
        return list(_other_options(options, favoured))
    ideas = dict.fromkeys(filter(None, _other_roles(own.read(options[DECK]), players, favoured)))
    changes = ((idea, remedied(options, idea)) for idea in ideas)
    return [idea for idea, change in changes if change and players in decks.sizes(change)]


def remedied(options: Options, remedy: str) -> Options:
    key, _, value = remedy.partition("=")
    if value:
        return {key: value} if value in OPTIONS.get(key, ()) else {}
    if decks.chosen(options) != decks.OWN:
        return {}
    roles = list(own.read(options[DECK]))
    for sign, role, count in _STEP.findall(remedy):
        for _ in range(int(count or 1)):
            before, roles = roles, builder.apply(roles, sign + role)
            if roles == before:
                return {}
    try:
        own.check(roles)
    except Refusal:
        return {}
    return {DECK: own.written(roles)}


def remedy_text(t: Texts, remedy: str) -> str:
    key, _, value = remedy.partition("=")
    if value:
        name, value = t.plain(f"mafia-option-{key}"), t.plain(f"mafia-option-{key}-{value}")
        return t.plain("mafia-deck-remedy-option", name=name, value=value)
    steps = _STEP.findall(remedy)
    parts = []
    for wanted, verb in (("-", "remove"), ("+", "add")):
        named = ((Role(role), int(count or 1)) for sign, role, count in steps if sign == wanted)
        if roles := [role for role, count in named for _ in range(count)]:
            parts.append(t.plain(f"mafia-deck-remedy-{verb}", roles=wording.listed(t, roles)))
    return "; ".join(parts)


def _other_options(options: Options, favoured: str) -> Iterator[str]:
    """Yields remedies for a named deck, whose roles cannot be changed one by one."""
    for_town = favoured != TOWN.name
    if decks.chosen(options) == BOX:
        wanted = EXTRA_CRIMINALS[choice(options, "criminals")] + (-1 if for_town else 1)
        yield from (f"criminals={name}" for name, n in EXTRA_CRIMINALS.items() if n == wanted)
    now, other = (ON, OFF) if for_town else (OFF, ON)
    yield from (f"{rule}={other}" for rule in _HARD_ON_THE_TOWN if choice(options, rule) == now)


def _other_roles(roles: Sequence[Role], players: int, favoured: str) -> Iterator[str]:
    """Yields ideas for a deck of one's own. Some of them may be impossible."""
    surplus = sum(role.side.hostile for role in roles) - round(players / PLAYERS_PER_ENEMY)
    helpers = sorted(in_slot(Slot.CELEBRITY), key=lambda role: -role.card.strength)
    officers = [role for role in roles if role.slot is Slot.OFFICER]
    bosses = [role for role in roles if role.slot is Slot.BOSS]
    if favoured == TOWN.name:
        yield from (_step("+", Role.BANDIT, n) for n in (max(1, -surplus), max(1, -surplus - 1)))
        yield from [f"-{role}" for role in helpers if role in roles][:2]
        yield f"-{Role.BANDIT}+{Role.MR_BIG}"
        yield from (f"-{role}" for role in officers)
        yield _step("+", Role.BANDIT, max(2, 1 - surplus))
        return
    absent = [role for role in (Role.YAX, *helpers) if role not in roles]
    allies = [*([] if officers else [Role.JUDY]), *dict.fromkeys(absent)]
    help_for_town = [f"+{role}" for role in allies[:2]]
    if favoured == CRIMINALS.name:
        fewer = [_step("-", Role.BANDIT, max(1, min(surplus, roles.count(Role.BANDIT))))]
        fewer += [f"-{role}" for role in bosses[-1:]]
        yield from fewer if surplus > 0 else ()
        yield from (fewer[0] + ally for ally in help_for_town[:1] if surplus > 0)
        yield from (*help_for_town[:1], "".join(help_for_town), *fewer)
    else:
        yield from (*help_for_town[:1], f"+{Role.BANDIT}", "".join(help_for_town))
        yield from (f"-{role}" for role in roles if role.side.name == favoured)


def _step(sign: str, role: Role, count: int) -> str:
    return f"{sign}{role}{count if count > 1 else ''}"
