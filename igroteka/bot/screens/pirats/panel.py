"""The live board: a picture or its text twin, the last moves, and who is to do what."""

from markupsafe import Markup

from igroteka.bot.messages import Keyboard, Message, Picture
from igroteka.bot.screens.pirats import sketch, story, symbols
from igroteka.bot.screens.pirats.keyboards import keyboard
from igroteka.bot.screens.pirats.text_board import text_board
from igroteka.bot.screens.protocol import Reminder
from igroteka.bot.screens.scene import Scene
from igroteka.bot.texts import lines, paragraphs
from igroteka.engine.pirats import Pirats, sailing
from igroteka.engine.pirats.moves import Stay
from igroteka.engine.pirats.pieces import HAND_LIMIT, SHIPS
from igroteka.engine.pirats.state import Ask, Board, Question
from igroteka.engine.pirats.turns import STALLED_ROUNDS
from igroteka.engine.pirats.view import View

NUDGE_AFTER = 10
LAST_CALL = 20
STALL_WARNING_ROUNDS = 2


def panel(scene: Scene, view: View) -> Message:
    ask, recent = view.board.ask, story.recent(scene, view)
    buttons: Keyboard = ()
    if ask is None:
        caption = lines(recent, scene.t("pirats-board-final"))
    else:
        caption = lines(recent, _warning(scene, view.board), _prompt(scene, view, ask))
        buttons = keyboard(scene, view, ask)
    in_words = paragraphs(text_board(scene, view), caption)
    if scene.options.get("board") == "text":
        return Message(in_words, buttons)
    return Message(caption, buttons, Picture(Pirats.name, sketch.encode(scene, view), in_words))


def _warning(scene: Scene, board: Board) -> Markup | None:
    if board.finale is not None:
        return scene.t("pirats-warn-finale")
    turns_left = STALLED_ROUNDS * len(board.order) - (board.turn - board.stirred) + 1
    if turns_left <= STALL_WARNING_ROUNDS * len(board.order) and board.stirred < board.turn:
        return scene.t("pirats-warn-stall", turns=turns_left)
    if last := [symbols.SUITS[ship] for ship in SHIPS if board.piers[ship].far is None]:
        return scene.t("pirats-warn-last", ships=" ".join(last))
    return None


def _prompt(scene: Scene, view: View, ask: Ask) -> Markup:
    t, name = scene.t, symbols.player(scene, ask.seat)
    if view.attendance.by_computer(ask.seat):
        standing_in = ask.seat in view.attendance.humans
        return t("pirats-ask-stand-in" if standing_in else "pirats-ask-computer", name=name)
    if scene.solo:
        heading = t("pirats-ask-you", mark=symbols.MARKS[ask.seat])
    else:
        heading = t("pirats-ask-player", name=name)
    due = t("pirats-ask-due", due=scene.due()) if scene.deadline else None
    return lines(heading, _task(scene, view, ask), due)


def _task(scene: Scene, view: View, ask: Ask) -> Markup:
    key = f"pirats-ask-{ask.question}"
    if ask.question is Question.DISCARD:
        return scene.t(key, count=view.hand_sizes[ask.seat] - HAND_LIMIT, limit=HAND_LIMIT)
    if ask.question is Question.BOOTY:
        if Stay() in sailing.choices(view.board, ask):
            key = "pirats-ask-toad"
        figure = symbols.ANIMALS[sailing.chooser(view.board, ask).species]
        return scene.t(key, ship=symbols.SUITS[ask.ship], figure=figure)
    return scene.t(key)


def reminder(scene: Scene, view: View) -> Reminder | None:
    """Edits notify nobody, so the player to move is called by name."""
    ask = view.board.ask
    if ask is None or view.attendance.by_computer(ask.seat):
        return None
    before = min(LAST_CALL, scene.seconds // 3) or LAST_CALL
    if scene.solo:
        # Alone with the board, a player who is thinking needs no nudge, only a last call.
        return Reminder(before, Message(scene.t("pirats-remind-solo")), ask.seat)
    key = "pirats-remind-turn" if ask.question is Question.ACTION else "pirats-remind-choice"
    text = scene.t(key, mark=symbols.MARKS[ask.seat], name=scene.mention(ask.seat))
    return Reminder(before, Message(text), ask.seat, after=NUDGE_AFTER)
