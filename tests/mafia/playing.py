"""Helpers that play whole random games and collect what the screens show."""

from random import Random

from bot.screens.mafia import MafiaScreens, ending
from bot.screens.scene import Scene
from bot.tables.model.venue import GROUP, SOLO
from bot.telegram.messages import Message
from bot.wording.texts import texts
from engine.game import PUBLIC, Leave, Play, Setup, Timeout, visible
from engine.mafia.moves import Pick
from tests.mafia.town import GAME

SCREENS = MafiaScreens()


def random_game(seed, players=None, edition=GAME.edition, **fixed):
    """Yields each (state before, step). The den mostly agrees, so that games make progress."""
    rng = Random(seed)
    players = players or rng.randint(5, 16)
    computers = tuple(range(rng.choice((0, players // 2))))
    options = {key: rng.choice(values) for key, values in GAME.options.items()} | fixed
    for before, _, step in random_steps(Setup(players, seed, computers, options, edition), rng):
        yield before, step


def random_steps(setup, rng, game=GAME, favoured=None):
    """Yields each (state before, input, step) of a game of random moves.

    `favoured` maps a kind of move to the roles that it is mostly aimed at.
    """
    step = game.start(setup)
    yield None, None, step
    while not game.outcome(state := step.state):
        action = _random_input(state, rng, favoured or {})
        step = game.apply(state, action)
        yield state, action, step


def _random_input(state, rng, favoured):
    if rng.random() < 0.004 and state.in_game:
        return Leave(rng.choice(state.in_game))
    parting = [] if state.today.parting is None else [state.today.parting]
    seats = [*state.in_game, *state.today.speakers, *parting]
    rng.shuffle(seats)
    moving = ((seat, moves) for seat in seats if (moves := GAME.legal_moves(state, seat)))
    seat, moves = next(moving, (None, ()))
    if not moves or rng.random() < 0.7 / len(seats):
        return Timeout(excused=rng.random() < 0.3)
    picks = GAME.view(state, seat).me.picks
    if picks and Pick(picks[0].target) in moves:
        return Play(seat, Pick(picks[0].target))
    kind = type(rng.choice(list({type(move): move for move in moves}.values())))
    moves = [move for move in moves if isinstance(move, kind)]
    targets = [other for other in state.in_game if state.role(other) in favoured.get(kind, ())]
    aimed = [move for move in map(kind, targets) if move in moves]
    return Play(seat, rng.choice(aimed if aimed and rng.random() < 0.7 else moves))


def scene_for(names, viewer=PUBLIC, language="en", solo=False, **changes):
    links = {"group_url": "https://t.me/c/1/1", "bot_url": "https://t.me/test_bot"}
    users = tuple(range(1, len(names) + 1))
    details = {"table": "table", "phase": "d1", "deadline": 1e9, "seconds": 60, **links}
    details |= {"venue": SOLO if solo else GROUP, **changes}
    return Scene(texts(language), viewer, tuple(names), users, **details)


def shown(scene, before, step):
    """Yields (kind, message) for each message that a step sends or edits for the scene's viewer."""
    viewer = scene.viewer
    view, heard = GAME.view(step.state, viewer), visible(step.events, viewer)
    own = [e for e in heard if viewer is PUBLIC or e not in visible(step.events, PUBLIC)]
    key = SCREENS.panel_key(view)
    if before:
        earlier = GAME.view(before, viewer)
        closes = SCREENS.panel_key(earlier) not in (None, key)
        if closes and (last := SCREENS.closed_panel(scene, earlier, view, heard)):
            yield "closed", last
    for notice in SCREENS.narrate(scene, view, own):
        yield "notice", notice
    if key:
        yield key, SCREENS.panel(scene, view)
    if view.ending and viewer is PUBLIC:
        for text in (SCREENS.result(scene, view), *ending.recap(scene, view)):
            yield "notice", Message(text)


def actions(message):
    """Returns the actions that the message's buttons pass to `tap`."""
    data = (button.data or "" for row in message.keyboard for button in row)
    return [datum.rsplit(":", 1)[1] for datum in data if datum.startswith("g:")]
