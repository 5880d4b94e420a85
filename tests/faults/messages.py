"""Checks that every prompt and notice arrives, and that no secret reaches a wrong chat."""

from collections import defaultdict

from bot.tables.model.pace import SLOW
from bot.tables.model.venue import ROOM
from bot.tables.output.enqueue import scene_for
from engine.game import PUBLIC, Timeout, hears, visible
from tests.faults.observations import lines_of
from tests.rig.text_matching import plain, wording


def prompts_arrive(run):
    for history in run.histories:
        hurried = _hurried(history)
        for phase, seats in asked(history).items():
            for seat in seats:
                run.figures["prompts due"] += 1
                if shown_at(run, history, phase, seat) is not None:
                    continue
                if phase in hurried:
                    run.figures["of them outrun by a ready majority"] += 1
                else:
                    yield f"{history}: seat {seat} never saw the buttons of phase {phase}"
        for viewer, lines in _notices(history):
            for chat, _ in history.table.addresses(viewer):
                run.figures["notices due"] += 1
                if missing := run.chat_log.missing(chat, lines):
                    yield f"{history}: chat {chat} was never told {missing}"


def secrets_stay_private(run):
    """A secret is a line that the record yields for some player, but not for the group."""
    allowed, public, private = defaultdict(set), set(), set()
    for history in run.histories:
        table = history.table
        for viewer, lines in (*_notices(history), *_panels(history)):
            for chat, _ in table.addresses(viewer):
                allowed[chat] |= lines
            (public if viewer is PUBLIC else private).update(lines)
        for phase in {moment.phase.id: moment.phase for moment in history.moments[1:]}.values():
            audience = phase.awaited if phase.timer == "parting" else phase.audience
            seats = [seat for seat in table.humans if hears(seat, audience)]
            chats = {chat for seat in seats for chat in _chats_for(table, phase.id, seat)}
            if strays := run.chat_log.prompts[table.id, phase.id].keys() - chats:
                yield f"{history}: the buttons of phase {phase.id} reached {strays}"

    secrets, hand = private - public, wording("pirats-held", cards="").rstrip(".")
    for chat, shown in run.chat_log.lines.items():
        lines = set(shown)
        run.figures["secret lines shown"] += len(lines & secrets)
        for line in lines & secrets - allowed[chat]:
            yield f"chat {chat} was shown {line!r}"
        for line in run.chat_log.forwardable[chat] & secrets:
            yield f"chat {chat} could forward {line!r}"
        yield from (f"chat {chat} was shown {line!r}" for line in lines if hand in line)


def asked(history):
    """Returns, for each phase, the seats of the people who had a move when it began."""
    game, found = history.game, {}
    for moment in history.moments[1:]:
        phase = moment.phase
        if phase.id not in found and not phase.unattended:
            people = (seat for seat in history.table.humans if seat not in phase.computers)
            found[phase.id] = [seat for seat in people if game.legal_moves(moment.before, seat)]
    return found


def _hurried(history):
    """Returns the discussions that a majority ended early, perhaps before a prompt arrived.

    That can happen only where each player has their own copy of the buttons.
    """
    ends = (moment.phase for moment in history.moments if isinstance(moment.input, Timeout))
    own_copies = history.table.venue is ROOM or history.table.pace is SLOW
    return {phase.id for phase in ends if own_copies and phase.ripe and phase.open_ended}


def shown_at(run, history, phase, seat):
    table = history.table
    shown = run.chat_log.prompts[table.id, phase]
    return min((shown[c] for c in _chats_for(table, phase, seat) if c in shown), default=None)


def _is_private(table, phase):
    """Whether it is a night, the den's second pick or the Skunk's choice."""
    return table.game == "mafia" and phase.startswith(("n", "p", "t"))


def _chats_for(table, phase, seat):
    """Returns the chats in which this seat may be shown the phase's buttons.

    A slow game also prompts in private, and the player may answer before the group's panel is sent.
    """
    if table.venue is ROOM or _is_private(table, phase):
        return {table.humans[seat]}
    return {table.chat, table.humans[seat]} if table.pace is SLOW else {table.chat}


def _notices(history):
    return ((viewer, lines_of(plain(notice.text))) for viewer, notice in history.notices)


def _panels(history):
    """Yields (viewer, lines) for each panel that may have been shown in a private phase."""
    table, game, screens = history.table, history.game, history.table.registered.screens
    for moment in history.moments[1:] if game.secret_roles else ():
        following = None if game.outcome(moment.after) else game.phase(moment.after)
        if not any(phase and _is_private(table, phase.id) for phase in (moment.phase, following)):
            continue
        for viewer in (PUBLIC, *table.humans):
            if not (heard := visible(moment.events, viewer)):
                continue
            scene = scene_for(table, viewer)
            before, after = game.view(moment.before, viewer), game.view(moment.after, viewer)
            was, key = screens.panel_key(before), screens.panel_key(after)
            if key:
                yield viewer, lines_of(plain(screens.panel(scene, after).text))
            if was and was != key and (last := screens.closed_panel(scene, before, after, heard)):
                yield viewer, lines_of(plain(last.text))
