"""The lower part of the picture: a row for each player, in turn order."""

from bot.screens.drawing.canvas import INK, WIDTH, Canvas, box
from bot.screens.drawing.fonts import icon
from bot.screens.drawing.text import fitting_size, names
from bot.screens.pirats.picture import sprites
from bot.screens.pirats.picture_spec import PictureSpec
from bot.screens.pirats.symbols import ANIMALS
from bot.wording.names import COMPUTER
from bot.wording.texts import texts
from engine.game import Seat
from engine.pirats.scoring import hauls, score, winners
from engine.pirats.state import Player

STRIPE, LABEL = "#ebe2cc", "#6b6250"
HEADER, ROW, MARGIN = 30, 54, 4
NAME_X, NAME_WIDTH, NAME_SIZE, SMALL_NAME_SIZE = 66, 184, 32, 27
SHORE_X, CARDS_X, TOKENS_X, SCORE_X = 346, 476, 754, 1038
ANIMAL_STEP, TOKEN_STEP = 48, 99


def height(players: int) -> int:
    return HEADER + ROW * players + MARGIN


def draw(canvas: Canvas, spec: PictureSpec, top: int) -> None:
    board, t = spec.board, texts(spec.language)
    columns = {"ashore": SHORE_X, "cards": CARDS_X, "tokens": TOKENS_X, "score": SCORE_X}
    for name, x in columns.items():
        canvas.write(t.plain(f"pirats-picture-{name}"), x, top + HEADER // 2 + 1, 23, LABEL)
    lit = [board.ask.seat] if board.ask else winners(board, spec.away)
    shown = names([name.removeprefix(COMPUTER) for name in spec.names], SMALL_NAME_SIZE, NAME_WIDTH)
    for row, seat in enumerate(board.order):
        y = top + HEADER + ROW * row + ROW // 2
        if seat in lit:
            tint, colour = sprites.OWNER_TINTS[seat], sprites.OWNER_COLOURS[seat]
            canvas.put(box(WIDTH - 12, ROW, 12, tint, colour, 4), WIDTH // 2, y)
        else:
            canvas.put(box(WIDTH - 12, ROW - 4, 12, STRIPE), WIDTH // 2, y)
        _who(canvas, spec, seat, shown[seat], y)
        ashore = board.ashore(seat)
        for slot, species in enumerate(ashore):
            x = SHORE_X + ANIMAL_STEP * (2 * slot + 1 - len(ashore)) // 2
            canvas.put(icon(ANIMALS[species], ANIMAL_STEP - 2), x, y)
        canvas.put(sprites.card_back(spec.hand_sizes[seat], 38, 46), CARDS_X, y)
        _tokens(canvas, board.players[seat], y)
        canvas.write(str(score(board.players[seat])), SCORE_X, y, 40)


def _who(canvas: Canvas, spec: PictureSpec, seat: Seat, name: str, y: int) -> None:
    canvas.put(sprites.mark(seat, 42), 34, y)
    if spec.names[seat].startswith(COMPUTER) or seat in spec.away:
        canvas.put(icon("💤" if seat in spec.away else COMPUTER, 28), 50, y + 11)
    size = fitting_size(name, (NAME_SIZE, SMALL_NAME_SIZE), NAME_WIDTH)
    canvas.write_from(name, NAME_X, y, size, INK)


def _tokens(canvas: Canvas, player: Player, y: int) -> None:
    for haul in hauls(player):
        x = TOKENS_X + TOKEN_STEP * (haul.colour - 2)
        canvas.put(sprites.shelf(haul.colour, len(haul.values), haul.extra), x, y)
