"""Turns events into the story's lines, each with the animations that the page plays for it."""

from collections.abc import Sequence

from msgspec import Struct

from bot.screens.pirats import story
from bot.screens.pirats.board import items
from bot.screens.pirats.board.items import DECK, icon, key, player_key
from bot.screens.scene import Scene
from bot.screens.web_board import Line
from engine.pirats import events as ev
from engine.pirats.pieces import Figure, Species, spread


class Fly(Struct, frozen=True, tag="fly"):
    icon: str
    source: str
    target: str


class Sail(Struct, frozen=True, tag="sail"):
    target: str


def tell(scene: Scene, events: Sequence[ev.Event]) -> list[Line]:
    return [
        Line(story.retell(scene, event), _cues(scene, event))
        for event in events
        if story.is_in_story(event) and not _told_in_full(scene, event)
    ]


def _told_in_full(scene: Scene, event: ev.Event) -> bool:
    """Whether to skip a line with a count of cards, because the viewer gets one that names them."""
    return isinstance(event, ev.DrewDeck | ev.Discarded) and event.seat == scene.viewer


def _cues(scene: Scene, event: ev.Event) -> Sequence[Fly | Sail]:
    """Returns the event's animations. Figures need none: the page animates their moves itself."""
    match event:
        case ev.DrewDeck(seat, count):
            return [Fly(DECK, DECK, player_key(seat))] * count
        case ev.Received(_, cards):
            return [Fly(icon(ship), DECK, key("hand", ship)) for ship in spread(cards)]
        case ev.DrewMarket(seat, cards):
            mine = seat == scene.viewer
            return [
                Fly(icon(ship), "market", key("hand", ship) if mine else player_key(seat))
                for ship in spread(cards)
            ]
        case ev.Discarded(seat, count):
            return [Fly(DECK, player_key(seat), DECK)] * count
        case ev.Buried(_, cards):
            return [Fly(icon(ship), key("hand", ship), DECK) for ship in spread(cards)]
        case ev.Advanced(figure, ship, _, _, tolls):
            return [Fly(icon(ship), player_key(figure.owner), player_key(to)) for to in tolls]
        case ev.Flipped(seat, card) | ev.Slid(seat, card):
            snail = items.figure_key(Figure(seat, Species.SNAIL))
            return [Fly(icon(card), DECK, snail)]
        case ev.Sailed(ship, int(captain), bonus) if bonus is not None:
            prize = Fly(items.bonus_icon(bonus), key("near", ship), player_key(captain))
            return [Sail(key("ship", ship)), prize]
        case ev.Sailed(ship):
            return [Sail(key("ship", ship))]
        case ev.Took(figure, booty):
            return [Fly(icon(booty.colour), items.figure_key(figure), player_key(figure.owner))]
    return ()
