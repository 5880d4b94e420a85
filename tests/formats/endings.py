"""How the release that stored a running game would have played it on, by random legal moves.

A later release must give the same events for the same inputs: a game keeps the rules it began with.
"""

import gzip
import json
from functools import cache
from random import Random

import msgspec

from bot.games import GAMES
from engine.game import Play, Timeout

FILE = "endings.gz"


@cache
def read(folder):
    """Returns each running sample's further steps, their legal moves and the winners, by name."""
    return json.loads(gzip.decompress((folder / FILE).read_bytes()))


def write(folder):
    endings = {}
    for path in sorted(folder.glob("*.json.gz")):
        for key, stored in json.loads(gzip.decompress(path.read_bytes()))["keys"].items():
            table = json.loads(stored["string"])["data"] if ":table:" in key else {}
            if table.get("stage") == "playing":
                endings[path.name] = _play_on(table, Random(path.name))
    (folder / FILE).write_bytes(gzip.compress(msgspec.json.encode(endings), mtime=0))


def _play_on(table, rng):
    game, steps, choices = GAMES[table["game"]].game, [], []
    state = msgspec.json.decode(json.dumps(table["state"]), type=game.state_type)
    phase_id, moves_left = None, 0
    while (outcome := game.outcome(state)) is None:
        phase, seats = game.phase(state), range(len(table["players"]))
        if phase.id != phase_id:
            phase_id, moves_left = phase.id, 2 * len(seats)
        plays = [
            Play(seat, rng.choice(legal), by_computer=seat in phase.computers)
            for seat in seats
            if (legal := game.legal_moves(state, seat))
        ]
        if plays and moves_left and not phase.ripe:
            action, moves_left = rng.choice(plays), moves_left - 1
        else:
            action = Timeout(excused=not phase.ripe)
        choices.append(count_choices(game, state, len(seats)))
        step = game.apply(state, action)
        state = step.state
        steps.append({"at": 0, "input": action, "events": step.events})
    return {"steps": steps, "choices": choices, "won": [each.won for each in outcome.results]}


def count_choices(game, state, players):
    return sum(len(game.legal_moves(state, seat)) for seat in range(players))
