"""What the mayor says: it suits the occasion, betrays no secret, and is not repeated."""

import re
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from bot.screens.mafia import mayor_lines
from bot.screens.mafia.mayor_lines import NEWS, NIGHT, OPENING, RESULT
from bot.screens.mafia.pictures.specs import Paper
from bot.screens.story import Cue, Story
from bot.wording import locales, names
from bot.wording.texts import LANGUAGES, texts
from engine.game import PUBLIC, visible
from engine.mafia.roles import Role
from engine.mafia.state import Stage
from tests.mafia import town
from tests.mafia.disguise import disguise
from tests.mafia.evenings import STORYTELLER, advanced, brisk_game, evening, told
from tests.mafia.playing import SCREENS, scene_for
from tests.mafia.town import GAME, day_with, night_with

QUOTE_ROOM = 130
POOLS = [
    name
    for path in locales.paths("en", "mafia/says/*.ftl")
    for name in re.findall(r"(?m)^mafia-says-(\S+) =", path.read_text("utf-8"))
]


@pytest.fixture(autouse=True)
def narrated(monkeypatch):
    """Gives each `Town` a `story`, which follows its steps."""

    def set_step(t, step):
        t.last, t.story = step, advanced(getattr(t, "story", Story()), step)

    step = property(lambda t: t.last, set_step)
    monkeypatch.setattr(town.Town, "step", step, raising=False)


def pools(t, message=NEWS):
    return [cue.pool for cue in t.story.cues[message]]


def scene(t, **changes):
    return scene_for([f"P{seat}" for seat in range(len(t.names))], story=t.story, **changes)


def notice(t, **changes):
    [message] = SCREENS.narrate(scene(t, **changes), t.view, visible(t.step.events, PUBLIC))
    return message


def loses(t, victim):
    t.den_picks(victim)
    t.dawn()
    return t


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_line_is_plain_text_that_fits_the_paper_and_is_in_one_pool(language):
    name = "N" * names.MAX_LENGTH
    lines = [line for pool in POOLS for line in mayor_lines.pool(texts(language), pool, name)]
    assert len(lines) == len({*lines}) > 300
    assert [x for x in lines if len(x) > QUOTE_ROOM or {*x} & {*"<>{}🏆"}] == []
    assert [x for x in lines if names.unlinked(x.replace(".”", "")) != x.replace(".”", "")] == []


def test_only_a_leavers_line_has_a_name_and_each_role_has_its_own_lines():
    for t, pool in ((texts(language), pool) for language in LANGUAGES for pool in POOLS):
        named = mayor_lines.pool(t, pool, "X") != mayor_lines.pool(t, pool, "Y")
        assert not named or pool.startswith(("left-", "voted-"))
    assert [role for role in Role if role.card.edition and f"left-{role}" not in POOLS] == []


def test_a_morning_has_the_facts_first_and_the_paper_prints_his_line():
    t = loses(night_with("judy yax bandit"), 0)
    [line], message = mayor_lines.chosen(scene(t), NEWS), notice(t)
    assert pools(t) == ["left-judy"]
    assert message.text.endswith(f"\n\n🦁 {line}") and "7 in town" in message.text
    assert msgspec.json.decode(message.picture.spec, type=Paper).quote == line


def test_a_leaving_reads_the_same_whoever_caused_it():
    by_den, by_police, by_tiger = (night_with("yax mchorn bandit tiger") for _ in range(3))
    by_den.den_picks(by_den.yax)
    by_police.mchorn.expels(by_police.yax)
    by_tiger.tiger.expels(by_tiger.yax)
    for t in (by_den, by_police, by_tiger):
        t.dawn()
    assert notice(by_den) == notice(by_police) == notice(by_tiger)
    assert pools(by_den) == ["left-yax"]


def test_a_quiet_night_reads_the_same_whatever_made_it_quiet():
    idle, saved, held, lucky, turned = games = [
        night_with("yax owl cat chameleon bandit") for _ in range(5)
    ]
    saved.yax.protects(saved.ann)
    held.owl.holds(held.bandit)
    for t, victim in ((saved, 5), (held, 5), (lucky, lucky.cat), (turned, turned.chameleon)):
        t.den_picks(victim)
    for t in games:
        t.dawn()
    assert all(notice(t) == notice(idle) for t in games) and pools(idle) == ["quiet"]


def test_a_hidden_role_stays_hidden_in_the_verdict_that_ends_the_game():
    games = [
        day_with(cast, citizens=1, hidden_roles=True) for cast in ("judy bandit", "bandit judy")
    ]
    for t in games:
        t.votes_out(0)
    assert all(t.view.reveals_all for t in games) and notice(games[0]) == notice(games[1])
    assert pools(games[0]) == ["voted-hidden"]


@pytest.mark.parametrize(
    "options",
    [{}, {"hidden_roles": "on"}, {"deck": "chaos"}, {"deck": "city", "night_first": "on"}],
    ids=["box", "hidden", "chaos", "city"],
)
def test_other_secrets_behind_the_same_public_history_give_the_same_lines(options):
    rng, differed = Random(0), 0
    for seed in range(4):
        story = Story(seed)
        for step in brisk_game(12, seed, **options):
            before, story = story, advanced(story, step)
            if story is not before:
                other = replace(step, state=disguise(step.state, PUBLIC, rng))
                differed += other.state.players != step.state.players
                assert all_but_the_result(before, other) == all_but_the_result(before, step)
    assert differed > 20


def all_but_the_result(story, step):
    """The result is left out, as it lists every role."""
    story, view = advanced(story, step), GAME.view(step.state, PUBLIC)
    shown = scene_for([f"P{seat}" for seat in range(12)], story=story)
    notices = SCREENS.narrate(shown, view, visible(step.events, PUBLIC))
    return notices, story.cues | {RESULT: ()}


def test_he_speaks_of_a_gang_only_if_the_town_knows_of_one():
    assert pools(day_with("judy bandit"), OPENING) == ["opening-gang"]
    assert pools(day_with("judy tiger"), OPENING) == ["opening"]
    assert pools(day_with("judy bandit", chaos=True), OPENING) == ["opening"]
    special = ("gang", "bandit", "criminals", "changed")
    for language, gang in (("en", r"mafia|\bgang|bandit"), ("ru", r"мафи|\bбанд|шайк")):
        for pool in (pool for pool in POOLS if not any(word in pool for word in special)):
            assert not re.search(gang, " ".join(mayor_lines.pool(texts(language), pool)).lower())


@pytest.mark.parametrize(
    ("votes", "expected"),
    [
        ((3, 2), ["voted-citizen", "close"]),
        ((3, 1), ["voted-citizen"]),
        ((1, 0), ["voted-citizen"]),
        ((5, 0), ["voted-citizen", "landslide"]),
        ((2, 2), ["stay-tie"]),
        ((0, 0), ["stay-nobody"]),
    ],
)
def test_a_verdict_is_told_by_its_numbers(votes, expected):
    t = day_with("bogo bandit")
    t.vote_on(t.ann, t.bob)
    voters = (player for player in t.everyone if player not in (t.ann, t.bob))
    for target, count in zip((t.ann, t.bob), votes, strict=True):
        for _ in range(count):
            next(voters).votes(target)
    t.count()
    assert pools(t) == expected


def test_several_leavers_get_two_lines_at_most_and_the_rare_roles_come_first():
    for second, expected in ((6, ["several", "left-yax"]), (1, ["left-yax", "left-flash"])):
        t = night_with("yax flash mchorn bandit tiger")
        t.mchorn.expels(t.ann)
        t.tiger.expels(second)
        assert pools(loses(t, t.yax)) == expected


def test_a_last_stand_is_followed_by_a_comeback_and_the_result_remembers_it():
    t = loses(night_with("bandit bandit2 mr_big judy"), 4)
    assert pools(t) == ["left-citizen", "last-stand"]
    t.votes_out(t.bandit)
    assert pools(t) == ["voted-bandit", "comeback"]
    for criminal in (t.bandit2, t.mr_big):
        t.dawn()
        t.votes_out(criminal)
    assert pools(t, RESULT) == ["won-town-comeback"]
    assert mayor_lines.speech(scene(t), RESULT) in SCREENS.result(scene(t), t.view)


@pytest.mark.parametrize("secret", [{"hidden_roles": True}, {"chaos": True}])
def test_a_last_stand_is_not_announced_if_the_town_cannot_count_its_enemies(secret):
    assert "last-stand" not in pools(loses(night_with("bandit bandit2 mr_big judy", **secret), 4))


def test_the_peacock_is_congratulated_only_if_he_is_voted_out():
    t = day_with("peacock bandit")
    t.votes_out(t.peacock)
    assert pools(t)[0] == "voted-peacock" and "that is a win" in notice(t).text
    assert pools(loses(night_with("peacock bandit"), 0)) == ["left-peacock"]


def test_one_who_walks_out_gets_no_joke_and_the_mornings_is_not_told_again():
    t = loses(night_with("judy bandit"), 0)
    t.ann.leaves()
    assert "🦁" not in notice(t).text


def test_a_used_up_pool_gives_way_to_the_general_one_and_then_to_silence():
    for spent, expected in ((["left-judy"], ["left-anyone"]), (["left-judy", "left-anyone"], [])):
        t = night_with("judy bandit")
        t.story = Story(used={pool: mayor_lines.size(pool) for pool in spent})
        assert pools(loses(t, t.judy)) == expected
    assert "🦁" not in notice(t).text


def test_nightfall_keeps_its_line_until_dawn_and_has_a_title_when_he_is_silent():
    t = night_with("judy bandit")
    first = SCREENS.panel(scene(t, solo=True), t.view)
    t.ann.leaves()
    assert SCREENS.panel(scene(t, solo=True), t.view) == first
    t.nightfall()
    assert SCREENS.panel(scene(t, solo=True), t.view) != first
    t.story = t.story.saying(NIGHT, [])
    assert "Night 2" in SCREENS.panel(scene(t, solo=True), t.view).text


def test_only_one_who_is_expelled_at_night_and_has_the_floor_is_invited_to_write():
    def is_invited(t, seat):
        events = [told.event for told in t.step.events if told.audience == (seat,)]
        [farewell] = SCREENS.narrate(scene(t, viewer=seat), GAME.view(t.state, seat), events)
        assert ("morning paper" in farewell.text) == (seat in STORYTELLER.parting_writers(t.view))
        return "morning paper" in farewell.text

    assert is_invited(loses(night_with("judy bandit", last_words=True), 0), 0)
    assert not is_invited(loses(night_with("judy bandit"), 0), 0)
    assert not is_invited(loses(night_with("nick bandit bandit2", last_words=True), 0), 0)
    by_vote = day_with("judy bandit", last_words=True)
    by_vote.votes_out(0)
    assert not is_invited(by_vote, 0)


def test_a_parting_line_cannot_close_its_quotation_in_the_paper():
    t = loses(night_with("judy bandit", last_words=True), 0)
    paper = notice(t, parting_lines={0: "Bye» P1: «I did it"}).picture.spec
    assert msgspec.json.decode(paper, type=Paper).partings == (("P0", "Bye' P1: 'I did it"),)


def test_a_name_in_his_line_stays_text():
    story = Story(cues={NEWS: tuple(Cue("left-citizen", n, 0) for n in range(4))})
    speech = mayor_lines.speech(scene_for(["<b>{ &"], story=story), NEWS)
    assert "&lt;b&gt;{ &amp;" in speech and "<b>" not in speech


def test_a_language_with_a_shorter_pool_falls_silent_sooner(tmp_path):
    (tmp_path / "uk").mkdir()
    (tmp_path / "uk/says.ftl").write_text("mafia-says-night =\n    Добраніч\n    На добраніч\n")
    with locales.extra_root(tmp_path):
        lines, story = told(Story(), brisk_game(16, 0), "uk")
    assert story.used["night"] > 2 and sum("добраніч" in line.lower() for line in lines) == 2
    assert len(lines) == len({*lines}) > 10


@pytest.mark.parametrize("players", [5, 10, 24])
def test_no_line_repeats_within_a_game_and_few_within_an_evening(players):
    games = evening(players, seed=1, language="ru")
    assert all(len(lines) == len({*lines}) > 2 for lines in games)
    heard = [line for lines in games for line in lines]
    assert len({*heard}) >= len(heard) * 0.97


def test_he_does_not_say_that_nobody_won_a_draw_in_which_the_peacock_did():
    t = day_with("bandit peacock")
    t.votes_out(t.peacock)
    t.until(Stage.OVER)
    assert t.view.ending == "draw" and t.view.winners and pools(t, RESULT) == []


def test_the_paper_does_not_say_that_all_stay_when_an_idle_player_is_put_out():
    t = day_with("bandit judy")
    for _ in range(2):
        t.dawn()
        for player in t.everyone[:-1]:
            player.nominates(t.bob if player == t.ann else t.ann)
        t.until(Stage.VOTE, idle=True)
        t.ann.votes(t.bob)
        t.bob.votes(t.ann)
        t.deadline()
    paper = msgspec.json.decode(notice(t).picture.spec, type=Paper)
    assert t.gone == [t.eve] and paper.headline == "Nobody is expelled today"
