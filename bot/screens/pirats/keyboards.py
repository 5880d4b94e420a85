"""The panel's buttons. They are public, so none of them depends on the cards in a hand.

To fit a phone, a turn has five rows: the crew, each ship with its market cards, and the rest.
"""

from bot.screens.pirats import symbols, words
from bot.screens.scene import Scene
from bot.telegram.messages import Button, Keyboard, Style, rows
from engine.pirats import sailing
from engine.pirats.boarding import routes
from engine.pirats.legality import weasel_only
from engine.pirats.moves import Advance, Stay, Take
from engine.pirats.pieces import BERTHS, SHIPS, Berth, Booty, Figure, Ship, Species
from engine.pirats.scoring import worth
from engine.pirats.state import SHARING, SMALL_CHOICES, Ask, Board, Question
from engine.pirats.view import View


def keyboard(scene: Scene, view: View, ask: Ask) -> Keyboard:
    board = view.board
    topics = ("hand", "species", "points") if board.abilities else ("hand", "points")
    last = [scene.info_button(scene.t.plain(f"pirats-button-{topic}"), topic) for topic in topics]
    if ask.question is Question.DISCARD:
        choices = _discard_rows(scene)
    elif ask.question in SHARING:
        choices = _booty_rows(scene, board, ask)
    else:
        choices = (
            _weasel_rows(scene, view, ask)
            if weasel_only(board, ask)
            else _action_rows(scene, board, ask)
        )
        last.insert(0, _button(scene, "deck", "success"))
    declining = _decline_buttons(scene, board, ask)
    if ask.question is Question.SECOND_ACTION and not weasel_only(board, ask):
        # There is no room for a sixth row, so Pass replaces the reference buttons.
        declining, last[2:] = [], [scene.button(scene.t.plain("pirats-button-pass-short"), "pass")]
    others = (*declining, *_computer_buttons(scene, view, ask))
    return (*choices, *rows(others, 2), tuple(last))


def _button(scene: Scene, action: str, style: Style | None = None) -> Button:
    return scene.button(scene.t.plain(f"pirats-button-{action}"), action, style)


def _computer_buttons(scene: Scene, view: View, ask: Ask) -> list[Button]:
    """Returns the buttons that turn auto-pick on or off, or take a seat back from the computer."""
    attendance = view.attendance
    offered = {
        "delegate": (scene.pace.has_long_turns or ask.question in SMALL_CHOICES)
        and not (ask.seat in attendance.delegating or attendance.by_computer(ask.seat)),
        "undelegate": any(seat not in attendance.away for seat in attendance.delegating),
        "back": any(seat not in scene.barred for seat in attendance.away),
    }
    return [_button(scene, action) for action, shown in offered.items() if shown]


def _decline_buttons(scene: Scene, board: Board, ask: Ask) -> list[Button]:
    if ask.question is Question.SECOND_ACTION:
        return [_button(scene, "pass")]
    if ask.question is Question.SECOND_BOOTY:
        return [scene.button(scene.t.plain("pirats-button-enough"), "pass")]
    staying = ask.question is Question.BOOTY and Stay() in sailing.choices(board, ask)
    return [_button(scene, "stay")] if staying else []


def _action_rows(scene: Scene, board: Board, ask: Ask) -> Keyboard:
    def seat(ship: Ship, berth: Berth) -> Button:
        figure = board.piers[ship].at(berth)
        label = symbols.figure(figure) if figure else symbols.place(ship, berth)
        return scene.button(label, f"seat-{ship:d}-{berth}")

    def member(species: Species) -> Button:
        label = f"{symbols.ANIMALS[species]} {scene.t.plain(f'pirats-short-{species}')}"
        return scene.button(label, f"figure-{species}", "primary")

    crew = map(member, board.players[ask.seat].crew)
    ships = ((*(seat(ship, b) for b in BERTHS), _market(scene, board, ship)) for ship in SHIPS)
    return (tuple(crew), *ships)


def _market(scene: Scene, board: Board, ship: Ship) -> Button:
    if not board.market[ship]:
        return scene.button(symbols.NOTHING, f"suit-{ship:d}")
    return scene.button(f"+{symbols.SUITS[ship]}", f"suit-{ship:d}", "success")


def weasel_moves(view: View, ask: Ask) -> list[Advance]:
    """Returns the weasel's moves that the hand's size, which is public, does not rule out."""
    onward = routes(view.board, Figure(ask.seat, Species.WEASEL))
    return [route.move for route in onward if route.price <= view.hand_sizes[ask.seat]]


def _weasel_rows(scene: Scene, view: View, ask: Ask) -> Keyboard:
    onward = (
        scene.button(
            scene.t.plain("pirats-button-onward", berth=move.berth),
            f"seat-{move.ship:d}-{move.berth}",
            "primary",
        )
        for move in weasel_moves(view, ask)
    )
    market = (_market(scene, view.board, ship) for ship in SHIPS if view.board.market[ship])
    return (*rows(onward, 3), *rows(market, 3))


def _discard_rows(scene: Scene) -> Keyboard:
    suits = (
        scene.button(f"−{symbols.SUITS[ship]} {words.ship(scene.t, ship)}", f"drop-{ship:d}")
        for ship in SHIPS
    )
    return tuple(suits), (_button(scene, "undo"), _button(scene, "discard", "primary"))


def _booty_rows(scene: Scene, board: Board, ask: Ask) -> Keyboard:
    def share(booty: Booty) -> Button:
        label = scene.t.plain(
            "pirats-button-take",
            sign=symbols.BOOTY[booty.colour],
            kind=words.kind(scene.t, booty.colour),
            value=booty.value,
            points=worth(board.players[ask.seat], booty),
        )
        return scene.button(label, f"take-{booty.colour:d}-{booty.value}", "primary")

    moves = sailing.choices(board, ask)
    return rows((share(move.booty) for move in moves if isinstance(move, Take)), 1)
