"""The lower part of the picture: a row for each player, in turn order."""

from igroteka.bot.names import COMPUTER
from igroteka.bot.screens.pirats.picture import sprites
from igroteka.bot.screens.pirats.picture.fonts import clipped, drawable, font, icon
from igroteka.bot.screens.pirats.picture.paint import INK, WIDTH, Canvas, box
from igroteka.bot.screens.pirats.sketch import Sketch
from igroteka.bot.screens.pirats.symbols import ANIMALS
from igroteka.bot.texts import texts
from igroteka.engine.game import Seat
from igroteka.engine.pirats.events import Ending
from igroteka.engine.pirats.pieces import TOKENS, Colour
from igroteka.engine.pirats.scoring import score, winners
from igroteka.engine.pirats.state import Player

PAPER, STRIPE, LABEL = "#f7f1e3", "#ebe2cc", "#6b6250"
HEADER, ROW, MARGIN = 42, 90, 6
NAME_X, NAME_WIDTH, NAME_SIZE, SMALL_NAME_SIZE = 84, 196, 36, 30
SHORE_X, CARDS_X, TOKENS_X, SCORE_X = 392, 542, 780, 1026
ANIMAL_STEP, TOKEN_STEP = 56, 80


def height(players: int) -> int:
    return HEADER + ROW * players + MARGIN


def draw(canvas: Canvas, sketch: Sketch, top: int) -> None:
    board, t = sketch.board, texts(sketch.language)
    columns = {"ashore": SHORE_X, "cards": CARDS_X, "tokens": TOKENS_X, "score": SCORE_X}
    for name, x in columns.items():
        canvas.write(t.plain(f"pirats-picture-{name}"), x, top + HEADER // 2 + 1, 26, LABEL)
    lit = [board.ask.seat] if board.ask else []
    if board.ending is Ending.SCORED:
        lit = winners(board, sketch.away)
    for row, seat in enumerate(board.order):
        y = top + HEADER + ROW * row + ROW // 2
        if seat in lit:
            tint, colour = sprites.OWNER_TINTS[seat], sprites.OWNER_COLOURS[seat]
            canvas.put(box(WIDTH - 12, ROW, 18, tint, colour, 6), WIDTH // 2, y)
        else:
            canvas.put(box(WIDTH - 12, ROW - 6, 18, STRIPE), WIDTH // 2, y)
        _who(canvas, sketch, seat, y)
        ashore = board.ashore(seat)
        for slot, species in enumerate(ashore):
            x = SHORE_X + ANIMAL_STEP * (2 * slot + 1 - len(ashore)) // 2
            canvas.put(icon(ANIMALS[species], ANIMAL_STEP - 2), x, y)
        canvas.put(sprites.card_back(sketch.hand_sizes[seat], 54, 70), CARDS_X, y)
        _tokens(canvas, board.players[seat], y)
        canvas.write(str(score(board.players[seat])), SCORE_X, y, 52)


def shown_name(sketch: Sketch, seat: Seat) -> str:
    number = sketch.board.order.index(seat) + 1
    stand_in = texts(sketch.language).plain("pirats-picture-player", number=number)
    return drawable(sketch.names[seat]) or stand_in


def _who(canvas: Canvas, sketch: Sketch, seat: Seat, y: int) -> None:
    canvas.put(sprites.mark(seat, 58), 48, y)
    if sketch.names[seat].startswith(COMPUTER) or seat in sketch.away:
        canvas.put(icon("💤" if seat in sketch.away else COMPUTER, 36), 64, y + 21)
    name = shown_name(sketch, seat)
    if font(NAME_SIZE).getlength(name) <= NAME_WIDTH:
        canvas.write_from(name, NAME_X, y, NAME_SIZE, INK)
        return
    parts = name.split(maxsplit=1)
    for row, part in enumerate(parts):
        offset = 16 * (2 * row + 1 - len(parts))
        text = clipped(part, SMALL_NAME_SIZE, NAME_WIDTH)
        canvas.write_from(text, NAME_X, y + offset, SMALL_NAME_SIZE, INK)


def _tokens(canvas: Canvas, player: Player, y: int) -> None:
    for colour in Colour:
        x = TOKENS_X + TOKEN_STEP * (colour - 2)
        count = sum(booty.colour is colour for booty in player.booty)
        extra = TOKENS[colour].bonus * player.bonuses.count(colour)
        if count or extra:
            canvas.put(sprites.shelf(colour, count, extra), x, y)
