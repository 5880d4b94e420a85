"""Moves that a typed line never makes by itself: each is offered as one tap."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from bot.screens.listener import Offer
from bot.screens.mafia import phrases, role_names
from bot.screens.mafia.typed.addressing import Conversation
from engine.game import Seat
from engine.mafia.moves import (
    Abstain,
    Act,
    Done,
    Move,
    Nominate,
    Pick,
    Ready,
    Sleep,
    Spare,
    TakeAlong,
    Vote,
)
from engine.mafia.state import VOTING, Stage

MOST_NAMES = 3


def against(c: Conversation, named: Sequence[Seat]) -> list[Offer[Move]]:
    """Returns this phase's moves that are aimed at these players."""
    stage, named = c.view.stage, named[:MOST_NAMES]
    if c.view.parting == c.seat:
        return [_at(c, TakeAlong(seat), "take", seat) for seat in named]
    if stage is Stage.DISCUSSION:
        return [_at(c, Nominate(seat), "name", seat, "mafia-offer-nomination") for seat in named]
    if stage in VOTING:
        return [_at(c, Vote(seat), "vote", seat, "mafia-offer-vote") for seat in named]
    return picks(c, named) + abilities(c, named)


def picks(c: Conversation, named: Sequence[Seat], text: str = "mafia-offer") -> list[Offer[Move]]:
    """Returns the den's picks of these players, if the writer is awake in it."""
    awake = c.seat in c.me.tonight.den_awake
    return [_at(c, Pick(seat), "pick", seat, text) for seat in named[:MOST_NAMES] if awake]


def abilities(c: Conversation, named: Sequence[Seat]) -> list[Offer[Move]]:
    """Returns the uses of the writer's own abilities on these players."""
    offered = []
    for act in _acts(c, named[:MOST_NAMES]):
        icon = role_names.ability_icon(c.scene.t, act.ability)
        action = "_".join(map(str, (act.ability, *act.targets)))
        offered.append(_offer(c, act, f"{icon} {phrases.choice_made(c.scene, act)}", action))
    return offered


def to_be_ready(c: Conversation, text: str) -> list[Offer[Move]]:
    return [_plain(c, Ready(), "ready", "ready", text)]


def to_spare(c: Conversation) -> list[Offer[Move]]:
    return [_plain(c, Spare(), "spare", "spare")]


def to_pass(c: Conversation) -> list[Offer[Move]]:
    """Returns this phase's moves that choose nobody."""
    view, me = c.view, c.me
    if view.parting == c.seat:
        return [_plain(c, TakeAlong(), "alone", "alone")]
    if c.seat in view.speakers:
        return [_plain(c, Done(), "done", "done")]
    if view.stage is Stage.DISCUSSION:
        return to_be_ready(c, "mafia-offer-ready")
    if view.stage in VOTING:
        return [
            _plain(c, Abstain(), "abstain", "abstain"),
            *(to_spare(c) if view.may_spare else ()),
        ]
    offered = []
    if c.seat in me.tonight.pickers:
        offered.append(_plain(c, Pick(), "pick-nobody", "nobody"))
    if me.tonight.may_sleep:
        t, skip = c.scene.t, role_names.own_key(c.scene.t, "mafia-button-skip", me.role)
        label = t.plain(skip if me.tonight.targets else "mafia-button-sleep")
        text = "mafia-offer" if me.tonight.targets else "mafia-offer-sleep"
        offered.append(_offer(c, Sleep(), label, "sleep", text))
    return offered


def again(c: Conversation, actions: Sequence[str], text: str) -> list[Offer[Move]]:
    """Returns the offers that had these actions, with another text."""
    found = []
    for action in actions:
        named = [int(part) for part in action.split("_") if part.isdecimal()]
        possible = (*against(c, named), *to_pass(c), *to_spare(c))
        found += [offer for offer in possible if offer.action == action][:1]
    return [replace(offer, text=c.scene.t(text)) for offer in found]


def _acts(c: Conversation, named: Sequence[Seat]) -> Iterator[Act]:
    for name in c.me.tonight.targets:
        ability = c.me.role.abilities[name]
        if ability.on_self and named in ([], [c.seat]):
            yield Act(name, c.seat)
        elif ability.targets == 2 and len(named) >= 2:
            yield Act(name, *sorted(named[:2]))
        elif ability.targets == 1 and not ability.on_self:
            yield from (Act(name, seat) for seat in named)


def _at(
    c: Conversation, move: Move, verb: str, seat: Seat, text: str = "mafia-offer"
) -> Offer[Move]:
    label = c.scene.t.plain(f"mafia-button-offer-{verb}", name=c.scene.names[seat])
    return _offer(c, move, label, f"{verb}_{seat}", text)


def _plain(
    c: Conversation, move: Move, label: str, action: str, text: str = "mafia-offer"
) -> Offer[Move]:
    return _offer(c, move, c.scene.t.plain(f"mafia-button-{label}"), action, text)


def _offer(
    c: Conversation, move: Move, label: str, action: str, text: str = "mafia-offer"
) -> Offer[Move]:
    return Offer(move, c.scene.button(label, action), c.scene.t(text), action)
