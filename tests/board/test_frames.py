"""The frames that a page is sent, checked throughout random games."""

from random import Random

import pytest
from msgspec import Raw
from msgspec.structs import replace

from bot.board import frames
from bot.games import GAMES
from bot.store.codec import encode, pack
from bot.tables.model.phase_clock import PhaseClock
from bot.tables.model.player import Player
from bot.tables.model.record import Entry
from bot.tables.model.table import Running
from bot.wording.texts import texts
from engine.game import PUBLIC, Play, Setup, Told, hears
from engine.pirats.state import Question
from tests.chat.club import HandClock
from tests.pirats.disguise import disguise

REGISTERED = GAMES["pirats"]
GAME = REGISTERED.game


def random_game(players, options):
    setup, rng = Setup(players, players, (), options, GAME.edition), Random(players)
    step = GAME.start(setup)
    while ask := step.state.board.ask:
        # sample these, as they are most of a game
        if ask.question is not Question.ACTION or rng.random() < 0.3:
            yield setup, step
        step = GAME.apply(
            step.state, Play(ask.seat, rng.choice(GAME.legal_moves(step.state, ask.seat)))
        )


def frame(setup, step, viewer, language="ru"):
    table = Running(
        id="1",
        game=GAME.name,
        venue_name="group",
        chat=-1,
        language=language,
        bot_name="bot",
        opened=0,
        players=[Player(f"P{seat}", setup.seed + seat, language) for seat in range(setup.players)],
        steps=1,
        timing=PhaseClock(GAME.phase(step.state).id, 0, 90, 90),
        setup=setup,
        state=Raw(encode(step.state)),
    )
    context = frames.ViewerContext(table, setup, REGISTERED.board, viewer, texts(language))
    return frames.current(context, [pack(Entry(0, None, step.events))], HandClock())


def with_other_secrets(setup, step, viewer, rng):
    """Returns the setup and step with everything that this viewer cannot see changed."""
    events = tuple(
        told
        if hears(viewer, told.audience)
        else Told(replace(told.event, cards=(7, 0, 0)), told.audience)
        for told in step.events
    )
    return replace(setup, seed=99), replace(
        step, state=disguise(step.state, viewer, rng), events=events
    )


def test_nothing_sent_to_a_page_depends_on_what_its_viewer_may_not_know():
    rng, exposed = Random(1), 0
    for setup, step in random_game(3, {}):
        viewer = rng.choice([PUBLIC, 0, 1, 2])
        twin = with_other_secrets(setup, step, viewer, rng)
        assert encode(frame(setup, step, viewer)) == encode(frame(*twin, viewer))
        rival = 1 if viewer == 0 else 0
        exposed += encode(frame(setup, step, rival)) != encode(frame(*twin, rival))
    assert exposed > 20, "the secrets were changed enough for their owner to notice"


@pytest.mark.parametrize(
    ("players", "options", "language"),
    [(5, {}, "ru"), (4, {"weasel": "narrow"}, "en"), (2, {"abilities": "off"}, "en")],
)
def test_every_legal_move_and_no_other_can_be_touched(players, options, language):
    for setup, step in random_game(players, options):
        seat = step.state.board.ask.seat
        layout = frame(setup, step, seat, language).layout
        offered = [choice.move for choice in layout.choices if choice.move]
        assert sorted(map(encode, offered)) == sorted(
            map(encode, GAME.legal_moves(step.state, seat))
        )

        items = [layout.deck, *layout.market, *layout.hand]
        items += [figure for player in layout.players for figure in player.crew]
        items += [item for lane in layout.lanes for item in lane.near]
        items += [berth for lane in layout.lanes for berth, occupant in lane.berths if not occupant]
        on_show = {item.pick or item.key for item in items}
        for choice in layout.choices:
            assert choice.button or set(choice.picks) <= on_show
            assert set(choice.picks[:-1]) <= set(layout.guides)
        assert len({choice.picks for choice in layout.choices}) == len(layout.choices)
