"""Texts for alerts and toasts: a player's hand, what it can pay for, and why a move is refused."""

from collections import defaultdict

from bot.screens.pirats import symbols, words
from bot.screens.scene import Scene
from bot.wording.texts import Texts
from engine.game import PUBLIC, Refusal
from engine.pirats.legality import discard_size, legal_moves, movable
from engine.pirats.moves import Advance, Reason
from engine.pirats.pieces import SHIPS, Cards, Colour, Figure, Ship
from engine.pirats.state import SHARING, Ask, Board, Question
from engine.pirats.view import View

ALERT_LENGTH = 200


def explain(scene: Scene, view: View, topic: str) -> str | None:
    t = scene.t
    match topic:
        case "hand":
            return _hand(t, view)
        case "species":
            return t.plain("pirats-alert-species")
        case "points":
            bonuses = "\n".join(words.bonus(t, colour) for colour in Colour)
            return t.plain("pirats-alert-points", bonuses=bonuses)
    return None


def held(t: Texts, hand: Cards) -> str:
    return t.plain("pirats-held", cards=words.cards(t, hand))


def _hand(t: Texts, view: View) -> str:
    seat, hand, ask = view.viewer, view.hand, view.board.ask
    if seat is PUBLIC or hand is None:
        return t.plain("pirats-alert-onlooker")
    cards = held(t, hand)
    if ask is None or ask.seat != seat or ask.question in SHARING:
        return cards
    if ask.question is Question.DISCARD:
        return f"{cards}\n\n{t.plain('pirats-alert-excess', count=discard_size(sum(hand)))}"
    return (
        f"{cards}\n\n{_affordable_moves(t, view.board, ask, hand, ALERT_LENGTH - len(cards) - 2)}"
    )


def _affordable_moves(t: Texts, board: Board, ask: Ask, hand: Cards, room: int) -> str:
    """Lists where each figure can go, or only which figures can move if that exceeds `room`."""
    figures = defaultdict(list)
    for species in movable(board, ask):
        if places := reach(t, board, Figure(ask.seat, species), hand):
            figures[places].append(words.species(t, species).lower())
    if not figures:
        return t.plain("pirats-alert-broke")
    in_full = "\n".join(
        t.plain("pirats-alert-reach", figures=", ".join(names).capitalize(), places=places)
        for places, names in figures.items()
    )
    if len(in_full) <= room:
        return in_full
    able = words.listed(t, (name for names in figures.values() for name in names))
    return t.plain("pirats-alert-movable", figures=able)


def reach(t: Texts, board: Board, figure: Figure, hand: Cards) -> str:
    """Lists the berths that the figure can reach with this hand, ship by ship. Empty if none."""
    legal = legal_moves(board, figure.owner, hand)
    moves = [move for move in legal if isinstance(move, Advance) and move.species is figure.species]
    places = []
    for ship in SHIPS:
        # The captain's berth is reachable only if no other is free ahead, so it is never in a list.
        berths = [move.berth for move in moves if move.ship is ship]
        if len(berths) == 1:
            places.append(words.place(t, ship, berths[0]))
        elif berths:
            numbers = ", ".join(map(str, berths))
            places.append(t.plain("pirats-places", ship=words.of_ship(t, ship), berths=numbers))
    return "; ".join(places)


def about(scene: Scene, board: Board, figure: Figure) -> str:
    """Returns the figure's owner, species and ability."""
    name = symbols.species_name(scene.t, figure.species)
    whose = f"{symbols.player(scene, figure.owner)}: {name}"
    if not board.abilities:
        return whose
    return f"{whose} — {scene.t.plain(f'pirats-ability-{figure.species}')}"


def refusal(scene: Scene, refused: Refusal) -> str:
    facts = dict(refused.facts)
    if "ship" in facts:
        ship = Ship(int(facts["ship"]))
        facts["ship"] = words.of_ship(scene.t, ship)
        if refused.reason is Reason.TOO_FEW_CARDS:
            facts["price"] = words.price(scene.t, ship, int(facts["cost"]), int(facts["toll"]))
    return scene.t.plain(f"pirats-refusal-{refused.reason}", **facts)
