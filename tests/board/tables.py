"""Sets up tables for the board's tests, and finds the board's URL from a chat."""

from msgspec import Raw

from bot.playground.standin import mini_apps
from bot.store.codec import encode
from bot.tables.model.table import Table
from bot.tables.transact import save
from engine.pirats.pieces import Species
from engine.pirats.state import with_player
from tests.pirats.table import Table as Drawn

TEXT = {"pirats__o__board": "text"}
"""A text panel, because drawing pictures would only slow the tests down."""


async def group_game(club, size=2, computers=0, people=None, **settings):
    """Starts a game in a new group. Returns the group, its people by seat, and the table's id."""
    people = people or await club.people(size)
    group = club.telegram.group("Den", *people)
    await club.configure(group, **TEXT | settings)
    await club.lobby("pirats", group, people)
    if computers:
        await people[0].say(group, f"/addbot {computers}")
    await people[0].say(group, "/go")
    await club.wait(1 if computers else 6)
    return group, people, (await club.table(group)).id


async def solo_game(club):
    [person] = await club.people(1)
    await club.say(person, person.chat, "/pirats")
    if not (await club.table(person.chat)).steps:
        await club.say(person, person.chat, "/go")
    return person, (await club.table(person.chat)).id


async def arrange(club, name, drawing, crew="rat toad snail weasel", **position):
    """Stores a position, written as in `tests.pirats.table`, on the table. `crew` is player A's."""
    state = Drawn(drawing, **position).state
    rivals = ["raccoon cockroach rat snail"] * (len(state.hands) - 1)
    for seat, words in enumerate((crew, *rivals)):
        state = with_player(state, seat, crew=tuple(map(Species, words.split())))

    async def put(tx):
        table = await tx.load(Table, name)
        table.state = Raw(encode(state))
        save(tx, table)

    await club.store.change(put)


def board_button(club, chat):
    labels = [club.t.plain(f"board-button{kind}") for kind in ("", "-short", "-replay")]
    found = (b for m in reversed(chat.bot_messages) for b in m.buttons if b.text in labels)
    return next(found, None)


async def board_url(club, person, chat):
    """Follows the board's button in this chat, and returns the URL that this person gets."""
    button = await club.until(lambda: board_button(club, chat))
    if "?start=" in (button.url or ""):
        await person.follow(button.url)
        await club.wait(2)
        button = board_button(club, person.chat)
    return mini_apps.address(club.telegram, person, button)
