"""Builds the `Layout` that the page draws from a viewer's view."""

from collections.abc import Sequence
from functools import lru_cache

from msgspec import Struct

from bot.screens.pirats import words
from bot.screens.pirats.board import choices, items, prompts
from bot.screens.pirats.board.items import Item
from bot.screens.scene import Scene
from bot.wording.texts import Texts
from engine.game import PUBLIC, Seat
from engine.pirats.moves import Delegate, Move
from engine.pirats.pieces import BERTHS, SHIPS, Booty, Figure, Group, Ship, spread
from engine.pirats.scoring import Haul, hauls, score, worth
from engine.pirats.state import SHARING
from engine.pirats.view import View


class TokenGroup(Struct, frozen=True):
    """A player's tokens of one colour, and how their points add up."""

    tokens: list[Item]
    sum: str
    points: int


class PlayerInfo(Struct, frozen=True, omit_defaults=True):
    key: str
    seat: Seat
    name: str
    summary: str
    score: int
    cards: int
    crew: list[Item]
    aboard: dict[str, str]
    """The icon of each figure's ship, by the figure's key."""
    bonuses: list[str]
    shelves: list[TokenGroup]
    asked: bool
    away: bool
    won: bool


class ShipRow(Struct, frozen=True):
    ship: Item
    berths: list[tuple[Item, Item | None]]
    """Each berth with the figure on it, from the stern."""
    near: list[Item]
    far: list[Item]
    last: Item | None
    """The flag shown in place of the far treasure when the near one is the ship's last."""
    chooser: str | None
    """During a sailing, the key of the figure that is choosing booty."""


class Switch(Struct, frozen=True):
    label: str
    on: bool
    move: Move


class Layout(Struct, frozen=True):
    viewer: Seat | None
    players: list[PlayerInfo]
    lanes: list[ShipRow]
    market: list[Item]
    deck: Item
    supply: Item
    hand: list[Item]
    abilities: bool
    prompt: prompts.Prompt
    choices: list[choices.Choice]
    guides: dict[str, tuple[str, str]]
    tips: list[prompts.Tip]
    switches: list[Switch]


def lay_out(scene: Scene, view: View, legal: Sequence[Move]) -> Layout:
    t, board, ask, hand = scene.t, view.board, view.board.ask, view.hand
    offered: list[choices.Choice] = []
    guides: dict[str, tuple[str, str]] = {}
    if legal and ask and hand and not view.attendance.computer_decides(ask):
        offered = choices.choices(scene, board, ask, hand, legal)
        guides = choices.guides(scene, board, ask)
    return Layout(
        viewer=view.viewer,
        players=[_player_info(scene, view, seat) for seat in board.order],
        lanes=[_ship_row(scene, view, ship) for ship in SHIPS],
        market=[
            items.card(t, "market", ship, f"-{slot}")
            for slot, ship in enumerate(spread(board.market))
        ],
        deck=items.pile(t, items.DECK, view.deck_size),
        supply=items.pile(t, items.SUPPLY, view.supply_size),
        hand=[items.card(t, "hand", ship, count=hand[ship]) for ship in SHIPS] if hand else [],
        abilities=board.abilities,
        prompt=prompts.prompt(scene, view),
        choices=offered,
        guides=guides,
        tips=prompts.tips(scene, view, legal if offered else ()),
        switches=_switches(t, view),
    )


def _player_info(scene: Scene, view: View, seat: Seat) -> PlayerInfo:
    t, board, away = scene.t, view.board, view.attendance.away
    player = board.players[seat]
    crew = [Figure(seat, species) for species in player.crew]
    ships = {items.figure_key(figure): board.locate(figure)[0] for figure in crew}
    summary = t.plain("pirats-web-summary", points=score(player), count=view.hand_sizes[seat])
    return PlayerInfo(
        key=items.player_key(seat),
        seat=seat,
        name=scene.names[seat],
        summary=t.plain("pirats-web-away", summary=summary) if seat in away else summary,
        score=score(player),
        cards=view.hand_sizes[seat],
        crew=[items.figure(scene, board, figure) for figure in crew],
        aboard={key: items.icon(ship) for key, ship in ships.items() if ship is not None},
        bonuses=[items.bonus_icon(colour) for colour in sorted(player.bonuses)],
        shelves=[_token_group(t, haul) for haul in hauls(player)],
        asked=board.ask is not None and board.ask.seat == seat,
        away=seat in away,
        won=seat in view.winners,
    )


@lru_cache(4096)
def _token_group(t: Texts, haul: Haul) -> TokenGroup:
    held = [Booty(haul.colour, value) for value in haul.values]
    tokens = [items.booty(t, "shelf", slot, token) for slot, token in enumerate(held)]
    prizes = [items.bonus(t, "shelf", haul.colour)] * haul.bonuses
    return TokenGroup(tokens + prizes, words.haul(t, haul), haul.points)


def _ship_row(scene: Scene, view: View, ship: Ship) -> ShipRow:
    t, board, ask = scene.t, view.board, view.board.ask
    pier = board.piers[ship]
    me = None if view.viewer is PUBLIC else board.players[view.viewer]

    def tokens(which: str, group: Group | None) -> list[Item]:
        if group is None:
            return []
        place = items.key(which, ship)
        prize = [] if group.bonus is None else [items.bonus(t, place, group.bonus)]
        booty = [
            items.booty(t, place, slot, token, worth(me, token) if me else None)
            for slot, token in enumerate(group.booty)
        ]
        return booty + prize

    sharing = ask and ask.question in SHARING and ask.ship is ship
    chooser = pier.at(ask.berth) if ask and sharing else None
    return ShipRow(
        ship=items.ship_item(t, "ship", ship),
        berths=[
            (items.berth(t, ship, berth), items.figure(scene, board, figure) if figure else None)
            for berth, figure in zip(BERTHS, pier.berths, strict=True)
        ],
        near=tokens("near", pier.near),
        far=tokens("far", pier.far),
        last=items.ship_item(t, "last", ship) if pier.near and not pier.far else None,
        chooser=items.figure_key(chooser) if chooser else None,
    )


def _switches(t: Texts, view: View) -> list[Switch]:
    if view.viewer is PUBLIC or view.board.ask is None or view.viewer in view.attendance.away:
        return []
    on = view.viewer in view.attendance.delegating
    return [Switch(t.plain("pirats-web-delegate"), on, Delegate(not on))]
