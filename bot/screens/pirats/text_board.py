"""The board as text, with everything that the picture shows, for chats without photos."""

from markupsafe import Markup

from bot.screens.pirats import symbols, words
from bot.screens.scene import Scene
from bot.wording.texts import Texts, lines, paragraphs
from engine.game import Seat
from engine.pirats.pieces import BERTHS, Booty, Ship
from engine.pirats.scoring import hauls, score
from engine.pirats.state import Pier, Player
from engine.pirats.view import View

FREE_SEAT = "▫️"


def text_board(scene: Scene, view: View) -> Markup:
    board, t = view.board, scene.t
    piles = t(
        "pirats-board-piles",
        market=symbols.cards(board.market),
        deck=view.deck_size,
        supply=view.supply_size,
    )
    return paragraphs(
        *(_pier(t, ship, board.piers[ship]) for ship in Ship),
        piles,
        lines(*(_player(scene, view, seat) for seat in board.order)),
    )


def _pier(t: Texts, ship: Ship, pier: Pier) -> Markup:
    seats = " · ".join(
        f"{symbols.berth(berth)} {symbols.figure(figure) if figure else FREE_SEAT}"
        for berth, figure in zip(BERTHS, pier.berths, strict=True)
    )
    return lines(
        t("pirats-board-ship", suit=symbols.SUITS[ship], ship=words.ship(t, ship)),
        seats,
        t("pirats-board-near", tokens=symbols.group(pier.near) if pier.near else symbols.NOTHING),
        t("pirats-board-far", tokens=symbols.group(pier.far) if pier.far else symbols.NOTHING),
    )


def _player(scene: Scene, view: View, seat: Seat) -> Markup:
    player, tokens = view.board.players[seat], _tokens(view.board.players[seat])
    ashore = "".join(symbols.ANIMALS[species] for species in view.board.ashore(seat))
    name = symbols.player(scene, seat)
    if seat in view.attendance.away:
        name = scene.t.plain("pirats-board-away", name=name)
    return lines(
        scene.t(
            "pirats-board-player",
            name=name,
            points=score(player),
            cards=view.hand_sizes[seat],
            ashore=ashore or symbols.NOTHING,
        ),
        scene.t("pirats-board-tokens", tokens=tokens) if tokens else None,
    )


def _tokens(player: Player) -> str:
    """Lists a player's tokens by colour: "🍟2 🍟3 🍅+2 · 🥫0"."""
    shelves = []
    for haul in hauls(player):
        shelf = [symbols.booty(Booty(haul.colour, value)) for value in haul.values]
        if haul.bonuses:
            shelf.append(f"{symbols.BONUSES[haul.colour]}+{haul.extra}")
        shelves.append(" ".join(shelf))
    return " · ".join(shelves)
