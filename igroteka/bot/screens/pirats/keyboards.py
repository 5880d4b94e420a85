"""The buttons under the board. They are public, so none of them depends on a hand."""

from igroteka.bot.messages import Button, Keyboard, rows
from igroteka.bot.screens.pirats import symbols
from igroteka.bot.screens.scene import Scene
from igroteka.engine.pirats import sailing
from igroteka.engine.pirats.boarding import routes
from igroteka.engine.pirats.moves import Move, Stay, Take
from igroteka.engine.pirats.pieces import BERTHS, SHIPS, Berth, Figure, Ship, Species, spread
from igroteka.engine.pirats.scoring import worth
from igroteka.engine.pirats.state import Ask, Board, Question
from igroteka.engine.pirats.view import View


def keyboard(scene: Scene, view: View, ask: Ask) -> Keyboard:
    board = view.board
    match ask.question:
        case Question.ACTION:
            choices = _table(scene, board, ask)
        case Question.SECOND_ACTION:
            choices = _weasel(scene, board, ask)
        case Question.DISCARD:
            choices = _discards(scene)
        case Question.BOOTY | Question.SECOND_BOOTY:
            moves = sailing.choices(board, ask)
            choices = rows((_share(scene, board, ask, move) for move in moves), 1)
    if view.attendance.away:
        choices += ((_button(scene, "back"),),)
    topics = ("hand", "species", "points") if board.abilities else ("hand", "points")
    info = (scene.info_button(scene.t.plain(f"pirats-button-{topic}"), topic) for topic in topics)
    return (*choices, tuple(info))


def _button(scene: Scene, action: str) -> Button:
    return scene.button(scene.t.plain(f"pirats-button-{action}"), action)


def _table(scene: Scene, board: Board, ask: Ask) -> Keyboard:
    def seat(ship: Ship, berth: Berth) -> Button:
        figure = board.piers[ship].at(berth)
        label = symbols.figure(figure) if figure else symbols.place(ship, berth)
        return scene.button(label, f"seat-{ship:d}-{berth}")

    def member(species: Species) -> Button:
        label = f"{symbols.ANIMALS[species]} {scene.t.plain(f'pirats-short-{species}')}"
        return scene.button(label, f"figure-{species}", "primary")

    crew = map(member, board.players[ask.seat].crew)
    ships = (tuple(seat(ship, berth) for berth in BERTHS) for ship in SHIPS)
    return (tuple(crew), *ships, _draws(scene, board))


def _draws(scene: Scene, board: Board) -> tuple[Button, ...]:
    market = (
        scene.button(f"+{symbols.SUITS[ship]}", f"card-{slot}", "success")
        for slot, ship in enumerate(spread(board.market))
    )
    return (*market, scene.button(scene.t.plain("pirats-button-deck"), "deck", "success"))


def _weasel(scene: Scene, board: Board, ask: Ask) -> Keyboard:
    onward = (
        scene.button(
            f"{symbols.ANIMALS[move.species]} → {symbols.place(move.ship, move.berth)}",
            f"seat-{move.ship:d}-{move.berth}",
            "primary",
        )
        for move in (route.move for route in routes(board, Figure(ask.seat, Species.WEASEL)))
    )
    return (*rows(onward, 3), _draws(scene, board), (_button(scene, "pass"),))


def _discards(scene: Scene) -> Keyboard:
    suits = (scene.button(f"−{symbols.SUITS[ship]}", f"drop-{ship:d}") for ship in SHIPS)
    confirm = scene.button(scene.t.plain("pirats-button-discard"), "discard", "primary")
    return tuple(suits), (_button(scene, "undo"), confirm)


def _share(scene: Scene, board: Board, ask: Ask, move: Move) -> Button:
    if isinstance(move, Take):
        booty = move.booty
        label = scene.t.plain(
            "pirats-button-take",
            booty=symbols.booty(booty),
            kind=scene.t.plain(f"pirats-booty-{booty.colour.name.lower()}"),
            points=worth(board.players[ask.seat], booty),
        )
        return scene.button(label, f"take-{booty.colour:d}-{booty.value}", "primary")
    if isinstance(move, Stay):
        return _button(scene, "stay")
    return scene.button(scene.t.plain("pirats-button-enough"), "pass")
