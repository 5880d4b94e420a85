"""The live panel: the board as a picture or as text, the last moves, and the prompt."""

from markupsafe import Markup

from bot.screens.pirats import draft_marks, picture_spec, story, symbols, words
from bot.screens.pirats.keyboards import keyboard, weasel_moves
from bot.screens.pirats.text_board import text_board
from bot.screens.protocol import Reminder
from bot.screens.scene import Scene
from bot.telegram.messages import Keyboard, Message, Picture
from bot.wording.texts import Texts, lines, paragraphs
from engine.pirats import Pirats, sailing
from engine.pirats.legality import discard_size, weasel_only
from engine.pirats.moves import Stay
from engine.pirats.pieces import HAND_LIMIT, SHIPS
from engine.pirats.state import Ask, Board, Question
from engine.pirats.turns import turns_until_stall
from engine.pirats.view import View

REMIND_AFTER = 10
REMIND_BEFORE_DEADLINE = 20
STALL_WARNING_ROUNDS = 2


def panel(scene: Scene, view: View) -> Message:
    ask, recent = view.board.ask, story.recent(scene, view)
    buttons: Keyboard = ()
    if ask is None:
        caption = lines(recent, scene.t("pirats-board-final"))
    else:
        caption = lines(recent, _warning(scene, view.board), prompt(scene, view))
        buttons = draft_marks.marked(scene, keyboard(scene, view, ask))
    in_words = paragraphs(text_board(scene, view), caption)
    if scene.options.get("board") == "text":
        return Message(in_words, buttons)
    return Message(
        caption, buttons, Picture(Pirats.name, picture_spec.encode(scene, view), in_words)
    )


def ending_warning(t: Texts, board: Board) -> str:
    """Returns a plain warning if the last sailings have begun or the game is about to stall, else
    ""."""
    if board.finale is not None:
        return t.plain("pirats-warn-finale")
    turns_left = turns_until_stall(board) + 1  # counting this one
    if turns_left <= STALL_WARNING_ROUNDS * len(board.order) and board.stirred < board.turn:
        return t.plain("pirats-warn-stall", turns=turns_left)
    return ""


def _warning(scene: Scene, board: Board) -> str | None:
    if warning := ending_warning(scene.t, board):
        return warning
    if last := [words.of_ship(scene.t, ship) for ship in SHIPS if board.piers[ship].far is None]:
        return scene.t("pirats-warn-last", ships=words.listed(scene.t, last, "or"))
    return None


def prompt(scene: Scene, view: View) -> Markup:
    """Says whose decision the game is waiting for, and what it is."""
    if (ask := view.board.ask) is None:
        return scene.t("pirats-board-final")
    t, name = scene.t, symbols.player(scene, ask.seat)
    if view.attendance.paused or (scene.venue.has_one_reader and view.attendance.away):
        return t("pirats-ask-paused")
    if view.attendance.computer_decides(ask):
        standing_in = ask.seat in view.attendance.humans
        return t("pirats-ask-stand-in" if standing_in else "pirats-ask-computer", name=name)
    if scene.venue.has_one_reader:
        heading = t("pirats-ask-you", mark=symbols.MARKS[ask.seat])
    else:
        heading = t("pirats-ask-player", name=name)
    if scene.deadline and scene.seconds:
        heading = t("pirats-ask-due", heading=heading, due=scene.due())
    return lines(heading, _task(scene, view, ask))


def _task(scene: Scene, view: View, ask: Ask) -> Markup:
    key = f"pirats-ask-{ask.question}"
    if ask.question is Question.DISCARD:
        return scene.t(key, count=discard_size(view.hand_sizes[ask.seat]), limit=HAND_LIMIT)
    if ask.question is Question.BOOTY:
        if Stay() in sailing.choices(view.board, ask):
            key = "pirats-ask-toad"
        figure = words.species(scene.t, sailing.chooser(view.board, ask).species).lower()
        return scene.t(key, figure=figure)
    if ask.question is Question.SECOND_ACTION:
        if not weasel_only(view.board, ask):
            key = "pirats-ask-second-any"
        elif not weasel_moves(view, ask):
            key = "pirats-ask-second-draw"
    return scene.t(key)


def reminder(scene: Scene, view: View) -> Reminder | None:
    """Returns a message that mentions the player to move, because a panel's edits notify nobody."""
    ask = view.board.ask
    attendance = view.attendance
    if ask is None or attendance.paused or attendance.computer_decides(ask):
        return None
    before = min(REMIND_BEFORE_DEADLINE, scene.seconds // 3) or REMIND_BEFORE_DEADLINE
    key = "pirats-remind-turn" if ask.question is Question.ACTION else "pirats-remind-choice"
    text = scene.t(key, mark=symbols.MARKS[ask.seat], name=scene.mention(ask.seat))
    return Reminder(before, Message(text), ask.seat, after=REMIND_AFTER)
