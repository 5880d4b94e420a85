"""What only the tapper sees: their hand, what it buys, and why a move is refused."""

from igroteka.bot.screens.pirats import symbols
from igroteka.bot.screens.scene import Scene
from igroteka.bot.texts import Texts
from igroteka.engine.game import PUBLIC, Refusal
from igroteka.engine.pirats.boarding import routes
from igroteka.engine.pirats.legality import movable
from igroteka.engine.pirats.moves import Reason
from igroteka.engine.pirats.pieces import HAND_LIMIT, SHIPS, Cards, Colour, Figure, Ship
from igroteka.engine.pirats.state import Board, Question
from igroteka.engine.pirats.view import View


def explain(scene: Scene, view: View, topic: str) -> str | None:
    match topic:
        case "hand":
            return _hand(scene.t, view)
        case "species":
            return scene.t.plain("pirats-alert-species")
        case "points":
            return scene.t.plain("pirats-alert-points", bonuses=bonuses())
    return None


def bonuses() -> str:
    return "\n".join(symbols.bonus(colour) for colour in Colour)


def _hand(t: Texts, view: View) -> str:
    seat, hand, board = view.viewer, view.hand, view.board
    if seat is PUBLIC or hand is None:
        return t.plain("pirats-alert-onlooker")
    held, ask = t.plain("pirats-alert-hand", hand=symbols.hand(hand)), board.ask
    if ask is None or ask.seat != seat or ask.question in (Question.BOOTY, Question.SECOND_BOOTY):
        return held
    if ask.question is Question.DISCARD:
        return f"{held}\n\n{t.plain('pirats-alert-excess', count=sum(hand) - HAND_LIMIT)}"
    within_reach = [
        f"{symbols.ANIMALS[species]} → {places}"
        for species in movable(board, ask)
        if (places := reach(board, Figure(seat, species), hand))
    ]
    verdict = t.plain("pirats-alert-affordable" if within_reach else "pirats-alert-broke")
    return "\n".join([held, "", verdict, *within_reach])


def reach(board: Board, figure: Figure, hand: Cards) -> str:
    """The seats that this hand can take the figure to, ship by ship: "🐟1·2 🐱👑"."""
    moves = [route.move for route in routes(board, figure) if route.price <= hand[route.move.ship]]
    return " ".join(
        symbols.SUITS[ship] + "·".join(berths)
        for ship in SHIPS
        if (berths := [symbols.berth(move.berth) for move in moves if move.ship is ship])
    )


def about(scene: Scene, board: Board, figure: Figure) -> str:
    name = symbols.species_name(scene.t, figure.species)
    whose = f"{symbols.player(scene, figure.owner)}: {name}"
    if not board.abilities:
        return whose
    return f"{whose} — {scene.t.plain(f'pirats-ability-{figure.species}')}"


def price(t: Texts, ship: Ship, cost: int, toll: int) -> str:
    if not cost and not toll:
        return t.plain("pirats-price-free")
    return t.plain("pirats-price", ship=symbols.SUITS[ship], cost=cost, toll=toll)


def refusal(scene: Scene, refused: Refusal) -> str:
    facts = dict(refused.facts)
    if "ship" in facts:
        ship = Ship(int(facts["ship"]))
        facts["ship"] = symbols.SUITS[ship]
        if refused.reason is Reason.TOO_FEW_CARDS:
            facts["price"] = price(scene.t, ship, int(facts["cost"]), int(facts["toll"]))
    return scene.t.plain(f"pirats-refusal-{refused.reason}", **facts)
