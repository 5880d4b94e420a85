"""`/profile`, `/me` and the list of achievements."""

from io import BytesIO

import pytest
from PIL import Image

from bot.community.groups import Rating, Ratings
from bot.community.people import Career, Person, Tally
from bot.games import GAMES
from bot.screens import profile
from bot.screens.drawing.canvas import MOST_BYTES, WIDTH
from bot.screens.drawing.fonts import has_glyph
from bot.screens.profile import achievements
from bot.screens.profile.caption import caption
from bot.wording.texts import LANGUAGES, texts
from tests.chat.profiles import full_picture, full_profile
from tests.chat.test_bans import forget


async def seasoned(club, group, person):
    """Gives the person a career, of which a small part was in this group."""
    roles = {"judy": Tally(20, 12), "owl": Tally(3, 0)}
    mafia = Career(Tally(23, 12), {"town": Tally(23, 12)}, roles, 2, 2, feats=["hot_trail"])
    careers = {"mafia": mafia, "pirats": Career(Tally(2, 1), feats=["racer"])}

    async def fill(tx):
        tx.save(person.id, Person("en", True, careers))
        known = {1: Rating("Top", 40, 5), person.id: Rating(person.name, 27, 5, 9, 4)}
        tx.save(group.id, Ratings({"mafia": known}))

    await club.store.change(fill)


async def test_a_card_says_in_words_what_it_shows_until_it_is_forgotten(club):
    group, [ann] = await club.group(1)
    await seasoned(club, group, ann)
    card = await club.say(ann, group, "/profile")
    assert group.bot_messages[-1].photo
    for words in (
        "Level 9, Old Paw\nExperience: 20 of 90 for level 10",
        "23 games, 12 wins\nWins in a row: 2, best 2\nRating in this chat: 1240, number 2 of 2",
        "Sewer Pirats: 2 games, 1 win",
        "2 of 22\nWon with: Judy\nNo win yet: Owl",
        "3 of 43\nLatest: Hot on the Trail, Racing Snail, The Usual Table",
    ):
        assert words in card
    assert "Rating" not in await club.say(ann, ann.chat, "/me")

    await forget(club, ann)
    card = await club.say(ann, group, "/me")
    assert "Level 1, New Face" in card and "/mafia, /pirats" in card and "0 of 43" in card
    assert group.bot_messages[-1].photo


async def test_a_reply_shows_only_this_groups_games(club):
    group, [ann, bob] = await club.group(2)
    await seasoned(club, group, bob)
    bobs, anns = [(await person.say(group, "hi")).message for person in (bob, ann)]
    card = await club.say(ann, group, "/profile", reply_to=bobs)
    assert "9 games, 4 wins" in card and "number 2 of 2" in card
    assert not any(private in card for private in ("23", "Level 9", "Judy", "Pirats"))
    assert "no games in this chat" in await club.say(bob, group, "/profile", reply_to=anns)
    assert "Ann\n⭐ Level 1" in await club.say(ann, group, "/me", reply_to=bobs)
    assert "reply to their message" in await club.say(ann, group, "/profile @bob")


async def test_a_card_does_not_change_while_a_game_runs(club):
    [ann] = await club.people(1)
    await club.say(ann, ann.chat, "/me")
    before = ann.chat.bot_messages[-1]
    await club.say(ann, ann.chat, "/mafia easy")
    await club.say(ann, ann.chat, "/me")
    during = [m for m in ann.chat.bot_messages if "Album" in m.text][-1]
    assert during is not before and during.text == before.text
    assert during.photo.content == before.photo.content


async def test_the_cards_button_lists_every_achievement_in_private(club):
    group, [ann] = await club.group(1)
    await seasoned(club, group, ann)
    await club.say(ann, group, "/me")
    await ann.follow(group.bot_messages[-1].button("achievements").url)
    await club.wait()
    page = ann.chat.bot_messages[-1]
    read = [page.text]
    for label in (*["Next"] * 4, "Pirats"):
        await ann.tap(page, label)
        await club.wait(2)
        read.append(page.text)
    ahead, _, earned = "".join(read[:-1]).partition("Already yours")
    assert "Win 25 games for the town (12 of 25)" in ahead and "Hot on the Trail" in earned
    keys = [f"{game}-feat-{feat}-about" for game in GAMES for feat in GAMES[game].game.feats]
    assert all(club.t.plain(key) in "".join(read) for key in keys)

    await club.say(ann, ann.chat, "/me")
    await ann.tap(card := ann.chat.bot_messages[-1], "achievements")
    await club.wait()
    assert "Album" in card.text and ann.chat.bot_messages[-1].text == read[0]
    await ann.tap(page, data="feats:chess:99")
    await club.wait()
    assert "Page 5 of 5" in page.text


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_fullest_card_fits_a_photo_and_its_caption(language):
    jpeg = profile.draw(full_picture(language).spec)
    assert len(jpeg) <= MOST_BYTES and Image.open(BytesIO(jpeg)).width == WIDTH
    assert len(caption(full_profile(language), ())) < 1024
    keys = (f"mafia-feat-{feat}" for feat in GAMES["mafia"].game.feats)
    assert all(has_glyph(achievements.icon(texts(language), key)[0]) for key in keys)
