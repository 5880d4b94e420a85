"""Checks that no player is timed out because of an outage of the bot."""

from bot.store.due import OUTAGE_GAP
from engine.game import Timeout
from engine.mafia.events import Out
from engine.mafia.role_parts import Exit
from engine.pirats.events import WentAway
from tests.faults.messages import asked, shown_at

FAIR_TIME = 30
"""Game seconds for which players must have both their prompt and a working bot."""
LONGEST_WAIT = 30 * 60
"""Game seconds after which a deadline is no longer extended, though nobody is counted idle."""
NOTICED_WITHIN = 10
"""Game seconds by which the bot may misjudge when Telegram went down or came back."""
ROUNDING = 0.15
"""A record keeps time to a tenth of a second."""


def nobody_is_timed_out(run):
    for history in run.histories:
        prompted = asked(history)
        for moment in history.moments:
            for event in (told.event for told in moment.events):
                idle = isinstance(event, Out) and event.exit is Exit.IDLE
                if idle or isinstance(event, WentAway):
                    yield f"{history}: seat {event.seat} was lost for idleness"
            if isinstance(moment.input, Timeout) and _has_deadline(history, moment.phase):
                run.figures["deadlines that ended a phase"] += 1
                age = moment.at - moment.phase_began
                for problem in _unfair_timeouts(
                    run, history, moment, prompted.get(moment.phase.id, ())
                ):
                    yield f"{history}: phase {moment.phase.id} ({age:.0f} s) timed out {problem}"


def _has_deadline(history, phase):
    """Whether a timeout in this phase means that the people ran out of time.

    A ripe discussion ends because they are ready. A lone player has no time limit, so their phase
    may end once it no longer waits for them.
    """
    people = history.table.humans.keys()
    lone_and_done = len(people) == 1 and people.isdisjoint(phase.awaited)
    return not (phase.ripe or phase.unattended or lone_and_done)


def _unfair_timeouts(run, history, moment, seats):
    if moment.input.excused and moment.at - moment.phase_began > run.clock.span(LONGEST_WAIT):
        run.figures["deadlines put back as far as they may be"] += 1
        return
    fair = run.clock.span(FAIR_TIME) - ROUNDING
    for seat in seats:
        shown = shown_at(run, history, moment.phase.id, seat)
        if shown is not None and moment.at - shown < fair:
            yield f"{moment.at - shown:+.1f} s from the prompt for seat {seat}"

    for what, began, ended in run.injector.outages:
        doubt = run.clock.span(NOTICED_WITHIN) if what == "Telegram down" else 0
        overlaps = began + doubt + ROUNDING < moment.at and moment.phase_began < ended - doubt
        if not (seats and overlaps and ended - began > OUTAGE_GAP):
            continue
        run.figures["deadlines that ended a phase with an outage in it"] += 1
        if moment.at - ended < fair - doubt:
            yield f"{moment.at - ended:+.1f} s from the end of: {what}"
        elif not moment.input.excused:
            yield f"with nobody excused for: {what}"
