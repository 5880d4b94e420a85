"""Whole games on the phone with random decks and house rules, and the games of earlier editions."""

from random import Random
from zlib import crc32

import pytest

from bot.screens.mafia import layout
from bot.screens.mafia.phone import night, settings, taps
from bot.wording.texts import LANGUAGES
from engine.game import Refusal, Setup
from engine.mafia import Mafia, script
from engine.mafia.decks import own
from engine.mafia.options import OPTIONS
from engine.mafia.roles import OFFICERS, Role
from engine.mafia.script import cues
from tests.mayor.direct_game import assert_agrees_with_the_engine
from tests.mayor.table import NAMES, Table, aloud

EVERYONE = [role for role in Role if role is not Role.CITIZEN and role not in OFFICERS[1:]]


def random_deck(rng):
    while True:
        roles = rng.sample(EVERYONE, rng.randint(1, 10)) + [Role.BANDIT] * rng.randint(0, 2)
        roles = [rng.choice(OFFICERS) if role in OFFICERS else role for role in roles]
        try:
            own.check(roles)
        except Refusal:
            continue
        return roles


def play(setup, rng):
    """Makes random entries. Returns each cue with its entry, and the last cue."""
    game, trail = script.run(setup), []
    cue = next(game)
    while not isinstance(cue, cues.Over):
        offers = [each for each in cue.offers if each not in (*cue.ticked, cues.PHONE)]
        likely = [each for each in offers if each in (cues.NEXT, cues.SPLIT)]
        entry = rng.choice(likely if likely and rng.random() < 0.4 else offers)
        trail.append((cue, entry))
        cue = game.send(entry)
    return trail, cue


def spoken_nights(scene, trail):
    """Yields the players at each dusk, and what is read aloud from then until eyes open."""
    for at, (dusk, _) in enumerate(trail):
        if isinstance(dusk, cues.Dusk):
            said = []
            for cue, _ in trail[at + 1 :]:
                if isinstance(cue, cues.Morning):
                    yield dusk.players, [*filter(None, said), cue.after]
                    break
                said.append(None if cue.ticked else aloud(taps.draw(scene, cue)))


@pytest.mark.parametrize("seed", range(16))
def test_the_phone_agrees_with_the_engine_and_the_nights_words_depend_on_no_secret(seed):
    rng, nights = Random(seed), {}
    roles = random_deck(rng)
    options = {rule: rng.choice(OPTIONS[rule]) for rule in settings.RULES}
    options["deck"], size = own.written(roles), own.sizes(roles)[0] + 2
    scene = Table(size, language=LANGUAGES[seed % 2]).scene
    for game in range(3):
        setup = Setup(size, game, options=options, edition=Mafia.edition)
        trail, end = play(setup, rng)
        assert_agrees_with_the_engine(setup, trail, end)
        for players, said in spoken_nights(scene, trail):
            shown = [p.dealt for p in players if p.out and options["hidden_roles"] == "off"]
            assert nights.setdefault(tuple(sorted(shown)), said) == said
            assert not [name for name in scene.names if name in str(said)]
        for cue, _ in trail:
            assert ("🤫 <b>" in taps.draw(scene, cue).text) == night.is_secret(cue)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_screen_fits_a_phone_at_24_players_with_every_role(language):
    deck = own.written([*EVERYONE, Role.BANDIT])
    table = Table(24, language=language, names=NAMES, deck=deck).do("club")
    pages = [table.attempt(action).page for action in ("show", "change", "house", "explain", "=")]
    about = table.attempt("about")
    while about:
        pages.append(about.page)
        about = about.page.keyboard[0][1:] and table.attempt(about.page.keyboard[0][1].data)
    trail, end = play(table.sheet.setup, Random(1))
    pages.append(taps.draw(table.scene, end))
    # The length of a verdict depends on how many voted, and it has only one row of buttons.
    pages += [taps.draw(table.scene, cue) for cue, _ in trail if not isinstance(cue, cues.Verdict)]
    assert [page.text for page in pages if layout.room_beside(page) < 0] == []


@pytest.mark.parametrize("role", Role, ids=str)
def test_the_phone_calls_a_role_at_night_if_it_has_an_ability(role):
    others = ["bandit", "bandit"] + ["judy"] * (role not in OFFICERS)
    options = {"deck": ",".join([role, *others]), "night_first": "on"}
    trail, _ = play(Setup(9, 0, options=options, edition=Mafia.edition), Random(0))
    calls = [cue for cue, _ in trail if isinstance(cue, cues.Call) and cue.who is role]
    assert bool(calls) == bool(role.abilities)
    for language in LANGUAGES if calls else ():
        assert aloud(taps.draw(Table(9, language=language).scene, calls[0]))


def fingerprint(edition):
    games = (play(Setup(5 + n, n, edition=edition), Random(n))[0] for n in range(12))
    steps = [(type(cue).__name__, *map(str, cue.offers)) for game in games for cue, _ in game]
    return crc32(repr(steps).encode())


@pytest.mark.parametrize(
    ("edition", "released"), [(1, 1092137031), (2, 4142458893), (3, 2636854266)]
)
def test_a_game_of_an_earlier_edition_gets_the_cues_that_it_was_stored_with(edition, released):
    assert fingerprint(edition) == released
