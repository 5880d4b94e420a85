"""Mafia's role cards, nightfall and the town's paper."""

from io import BytesIO

import msgspec
import pytest
from PIL import Image

from bot.screens.drawing.fonts import icon, text_width
from bot.screens.mafia import role_names
from bot.screens.mafia.pictures import posters
from bot.screens.mafia.pictures.specs import Nightfall, Paper, Portrait, RoleCard
from bot.tables.model.pace import PACES
from bot.wording.texts import texts
from engine.game import PUBLIC, visible
from engine.mafia.events import Dawn, Out
from engine.mafia.roles import Role
from tests.mafia.playing import SCREENS, random_game, scene_for, shown
from tests.mafia.town import GAME

ODD_NAMES = ("Боря 🌸", "Александра Констант…", "李明", "🤖 Барсук", "Ш" * 20, "\u2068محمد\u2069")
NAMES = (*ODD_NAMES, *(f"Александра {letter}." for letter in "АБВГДЕЖЗИКЛМНОПРСТ"))
FULLEST = Paper(
    "ru",
    evening=False,
    dateline="утро 12-го дня",
    headline="Город покидают пятеро",
    portraits=tuple(map(Portrait, NAMES, (Role.CROW, None, Role.BAT, Role.TIGER, Role.JUDY))),
    quote="Первый поезд ушёл на рассвете, и впервые за год в нём не было свободных мест.",
    notes=("🚔 Под арестом: Гоша", "🤐 Сегодня без голоса: Боря 🌸"),
    partings=tuple((name, "Проверьте Гошу, он слишком тихий. " * 3) for name in NAMES[:3]),
    census="В городе 19 жителей, среди них 4 преступника.",
    left=NAMES[5:],
)


def papers(seed, players, language="ru", **options):
    """Yields each step of a random game that has a front page, and that page's spec."""
    scene = scene_for(NAMES[:players], language=language)
    for before, step in random_game(seed, players, **options):
        for _, message in shown(scene, before, step):
            if message.picture and '"type":"paper"' in message.picture.spec:
                yield step, msgspec.json.decode(message.picture.spec, type=Paper)


def drawn(spec):
    jpeg = SCREENS.draw(spec.picture().spec)
    assert Image.open(BytesIO(jpeg)).format == "JPEG"
    assert len(jpeg) <= 150_000
    return jpeg


@pytest.mark.parametrize("language", ["ru", "en"])
def test_every_role_has_a_card_of_its_own_whose_words_fit(language):
    t = texts(language)
    cards = {drawn(RoleCard(language, role)) for role in Role} | {drawn(Nightfall(language))}
    assert len(cards) == len(Role) + 1
    assert len({icon(role_names.icon(t, role), 32).tobytes() for role in Role}) == len(Role)
    for role in Role:
        for row in t.plain(f"mafia-gist-{role}").splitlines():
            assert text_width(row, posters.GIST_SIZES[-1]) <= posters.TEXT_WIDTH, row


def test_a_card_shows_the_role_and_nothing_of_the_game():
    _, step = next(random_game(1, 12, deck="box", nick="always"))
    for seat in step.state.humans:
        scene, view = scene_for(NAMES[:12], seat), GAME.view(step.state, seat)
        [(_, dealt)] = [each for each in shown(scene, None, step) if each[0] == "notice"]
        assert dealt.picture == SCREENS.card(scene, view).picture
        assert dealt.picture == RoleCard("en", step.state.role(seat)).picture()
        assert dealt.picture.fixed


def test_a_card_is_blurred_where_people_sit_together():
    _, step = next(random_game(1, 6))
    view = GAME.view(step.state, 5)
    for pace in PACES.values():
        card = SCREENS.card(scene_for(NAMES[:6], 5, pace=pace), view)
        assert card.picture.spoiler is not pace.talk_is_typed
        assert ("discreet" in card.picture.spec) == card.picture.spoiler
    skies = {
        Image.open(BytesIO(drawn(RoleCard("en", role, discreet=True)))).getpixel((1000, 10))
        for role in (Role.JUDY, Role.BANDIT, Role.TIGER)
    }
    assert len(skies) == 1


@pytest.mark.parametrize("hidden", ["on", "off"])
def test_the_paper_shows_who_left_and_only_the_roles_that_were_announced(hidden):
    seen = set()
    for seed in range(12):
        for step, paper in papers(seed, 10, hidden_roles=hidden, deck="city"):
            events = visible(step.events, PUBLIC)
            outs = [e for e in events if isinstance(e, Out) and not e.exit.forfeits]
            assert paper.portraits == tuple(Portrait(NAMES[o.seat], o.role, o.was) for o in outs)
            assert all((each.role is None) == (hidden == "on") for each in paper.portraits)
            assert paper.evening != any(isinstance(event, Dawn) for event in events)
            if paper.left:
                assert paper.left == tuple(NAMES[seat] for seat in step.state.in_game)
            seen.add((paper.evening, min(len(outs), 2)))
    assert seen >= {(False, 0), (False, 1), (False, 2), (True, 0), (True, 1)}


@pytest.mark.parametrize(("players", "language"), [(5, "en"), (24, "ru")])
def test_the_papers_of_a_game_are_light_and_all_different(players, language):
    pages = [paper for _, paper in papers(2, players, language)][:8]
    assert len({drawn(paper) for paper in pages}) == len(pages) > 1


def test_the_fullest_front_page_is_light_and_not_cut_off():
    image = Image.open(BytesIO(drawn(FULLEST))).convert("L")
    darkest, _ = image.crop((0, image.height - 10, *image.size)).getextrema()
    assert darkest > 200
