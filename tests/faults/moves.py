"""Checks that every game finishes, with every acknowledged move in its record exactly once."""

from collections import Counter

from bot.mayor.model import Mayor
from bot.store.codec import decode
from engine.mafia import moves as mafia
from engine.pirats import moves as pirats
from tests.faults.observations import by_person
from tests.rig.text_matching import acknowledges

CONFIRMED = ("compare", "suit", "deck", "seat", "take-")
"""The actions that take two taps to make one move."""


def games_finish(run):
    for history in run.histories:
        table = history.table
        if history.flaw:
            yield f"{history}: the record does not replay: {history.flaw}"
        elif decode(table.state, history.game.state_type) != history.moments[-1].after:
            yield f"{history}: the record does not lead to the stored state"
        elif history.outcome is None or table.id not in history.players.finished:
            yield f"{history}: stuck after {table.steps} steps"
        elif not history.outcome.results:
            yield f"{history}: ended with no result"


def moves_count_once(run):
    """A tap whose answer was lost may have made one move or none, but never two."""
    tapped, acknowledged, recorded = Counter(), Counter(), Counter()
    for tap in (
        tap for players in run.player_groups for tap in players.taps if tap.data.startswith("g:")
    ):
        _, table, phase, action = tap.data.split(":")
        move = table, phase, tap.person.id, _kind_of(action)
        tapped[move] += 1
        receipts = filter(None, (tap.receipt, *run.injector.doubles.get(tap.update, ())))
        acknowledged[move] += sum(acknowledges(receipt.text) for receipt in receipts)
    for history in run.histories:
        table = history.table
        for moment in history.moments:
            if (play := by_person(moment)) and not isinstance(play.move, mafia.Spoken):
                user = table.humans[play.seat]
                recorded[table.id, moment.phase.id, user, _action_for(play.move)] += 1

    run.figures["moves acknowledged"] = acknowledged.total()
    run.figures["moves made, but their answer lost"] = (recorded - acknowledged).total()
    for move in acknowledged | recorded:
        most = tapped[move] // (2 if move[-1].startswith(CONFIRMED) else 1)
        if not acknowledged[move] <= recorded[move] <= most:
            counts = f"made {most}, acknowledged {acknowledged[move]}, recorded {recorded[move]}"
            yield f"{move}: {counts}"


async def mayors_entries_count_once(run):
    for hosted in (hosted for mayor in run.mayors for hosted in mayor.games):
        stored = (await run.store.read(Mayor, hosted.person.id) or Mayor()).table
        entries = [str(entry) for entry in stored.sheet.entries] if stored else []
        run.figures["entries on the mayor's phone"] += len(entries)
        if not (stored and stored.over):
            yield f"the game of mayor {hosted.person.id} is stuck after {entries}"
        elif entries != hosted.entries:
            yield f"mayor {hosted.person.id} entered {hosted.entries}, but {entries} is stored"


def _kind_of(action):
    """Drops the target from actions that pick a pair, which may be tapped in either order."""
    return next((verb for verb in ("compare", "suit") if action.startswith(verb)), action)


def _action_for(move):
    """Returns the action of the button that completes the move."""
    match move:
        case mafia.Nominate(target):
            return f"name_{target}"
        case mafia.Vote(target):
            return f"vote_{target}"
        case mafia.Pick(target):
            return "nobody" if target is None else f"pick_{target}"
        case mafia.Act(ability, target):
            return _kind_of(f"{ability}_{target}")
        case mafia.TakeAlong(target):
            return "alone" if target is None else f"take_{target}"
        case pirats.Advance(_, ship, berth):
            return f"seat-{ship:d}-{berth}"
        case pirats.Take(booty):
            return f"take-{booty.colour:d}-{booty.value}"
        case pirats.DrawMarket():
            return "suit"
    return move.__struct_config__.tag
