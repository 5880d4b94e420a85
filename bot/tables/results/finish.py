"""Ending a table: its result, statistics and reservations, all in its last commit."""

from markupsafe import Markup

from bot.community.groups import LastGame
from bot.screens.scene import Scene
from bot.screens.speech_log import PhrasingsByDay
from bot.store.compression import compress
from bot.store.transaction import Transaction
from bot.tables.admission import reservations
from bot.tables.model import record
from bot.tables.model.position import Position
from bot.tables.model.table import Finished, Live, Running, Table, WithheldResult
from bot.tables.output import board_link, enqueue
from bot.tables.output.enqueue import L, Writer
from bot.tables.results import chronicle, operator_log, played_out, progress, scoring, withheld
from bot.tables.transact import write
from bot.telegram import buttons
from bot.telegram.messages import Button, Keyboard, Message
from bot.wording.names import TROPHY
from bot.wording.texts import paragraphs
from engine.game import PUBLIC, Outcome


async def finish(
    tx: Transaction,
    position: Position,
    outcome: Outcome,
    early: bool,
    unattended: bool,
    phrasings: PhrasingsByDay,
) -> None:
    """Counts and announces the outcome.

    `early` says that the game ended before it was under way. `unattended` says that computer
    players finished it alone, with these `phrasings`. A lone player may then watch that part first.
    """
    table, view = position.table, position.view(PUBLIC)
    scores = scoring.scores(position, outcome, early)
    gains = await progress.count(tx, table, scores)
    packed = await tx.whole_record(table.id)
    record.compress(tx, table, packed)
    told = chronicle.read(table, view, packed)
    watchable = unattended and table.registered.played_out is not None and told is not None

    def result(table: Running) -> Message:
        scene = enqueue.scene_for(table, PUBLIC)
        text = table.registered.screens.result(scene, view)
        if outcome.results:
            text = Markup("{} {}").format(TROPHY, text)
        added = chronicle.for_result(table, scene, told)
        text = paragraphs(
            text, added.highlights, _only_losses(scene, scores), progress.told(scene, table, gains)
        )
        if table.venue.talk_outlasts_game and table.pace.talk_is_typed and len(table.humans) > 1:
            text = paragraphs(text, table.t("room-talk-on"))
        rest = ((played_out.button(table),),) if watchable else ()
        keys = ((again_button(table), added.button), *added.rows, *rest, *_deck_button(table))
        return board_link.added(Message(text, keys, added.picture), table, over=True)

    finished = await _store_finished(tx, table, phrasings if watchable else {})
    if watchable and withheld.has_chooser(position):
        message = result(table.translated(table.t_in(table.chat)))
        withheld.hold(tx, finished, WithheldResult(message, table.tip))
    else:
        enqueue.notify(tx, table, PUBLIC, result)


async def close(tx: Transaction, table: L, farewell: Writer[L, Message]) -> None:
    """Closes the panels, stores the table as finished, and posts `farewell`.

    It works for a broken game too, as it does not call the engine.
    """
    if table.steps:
        record.compress(tx, table, await tx.whole_record(table.id))
    await _store_finished(tx, table, {})
    enqueue.notify(tx, table, PUBLIC, farewell)


async def _store_finished(tx: Transaction, table: Live, phrasings: PhrasingsByDay) -> Finished:
    for panel in list(table.panels):
        enqueue.close_panel(tx, table, panel.viewer)
    if isinstance(table, Running):
        enqueue.remove_reminder(tx, table)
        operator_log.ended(tx, table)
        if table.venue.has_group_chat or table.venue.has_one_reader:
            tx.save(LastGame.name(table.chat, table.thread), LastGame(table.id))
    if not table.venue.talk_outlasts_game:  # talk finds a finished table by its reservations
        await reservations.release_chat(tx, table.chat, table.id)
    tx.schedule(table.timer, None)
    state = compress(bytes(table.state)) if isinstance(table, Running) else b""
    finished = table.become(Finished, compressed_state=state, ended=tx.now, phrasings=phrasings)
    write(tx, finished)
    return finished


def again_button(table: Table) -> Button:
    return buttons.Open(table.game, table.id).button(table.t.plain("button-again"), "primary")


def _deck_button(table: Table) -> Keyboard:
    """Where no lobby offers the decks and the settings, the result does."""
    if table.venue.has_lobby_panel or not table.registered.decks:
        return ()
    data = buttons.Deck(table.chat, table.game, action="new")
    return ((data.button(table.t.plain("button-deck-and-rules")),),)


def _only_losses(scene: Scene, scores: scoring.Scores) -> Markup | None:
    if not scores.counted or len(scores.counted) == len(scores.results):
        return None
    return scene.t("result-only-losses", names=scene.listed(scores.counted))
