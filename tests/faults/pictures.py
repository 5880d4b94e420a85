"""Counts the photos that reached Telegram, and checks that a role card reached only its owner."""

from collections import Counter
from functools import cache

from bot.games import DRAWERS
from bot.screens.mafia.pictures.specs import Nightfall
from bot.wording.names import TROPHY
from engine.game import PUBLIC
from engine.mafia.roles import Role
from tests.faults.observations import digest
from tests.rig.text_matching import plain


async def upload_cards(rig):
    """Looks up every role in `/rules`, so that Telegram has each card, as it does for an older bot.

    Otherwise most cards would go as text: the deal waits under a second for a drawing.
    """
    for role in Role:
        reader = rig.telegram.person("Reader")
        await reader.dm(f"/rules {role.replace('_', ' ')}")
        await reader.chat.wait_for(timeout=30)


def sent(run):
    """Counts the photos by kind. A picture that went as text is not among them."""
    if not run.chat_log.photos:
        return {}
    cards, nightfall = {card for _, card in _cards_due(run)}, _drawn(Nightfall("en").picture())
    pirats = {history.table.id for history in run.histories if history.table.game == "pirats"}
    headlines = {
        plain(notice.text).splitlines()[0]
        for history in run.histories
        for viewer, notice in history.notices
        if viewer is PUBLIC and notice.picture and history.table.game == "mafia"
    }

    def kind(photo):
        if photo.digest in cards:
            return "role card"
        if photo.digest == nightfall:
            return "nightfall"
        if photo.table in pirats:
            return "board"
        if photo.caption & headlines:
            return "paper"
        return "chronicle" if any(TROPHY in line for line in photo.caption) else "other"

    counts = Counter(f"pictures sent: {kind(photo)}" for photo in run.chat_log.photos)
    return dict(sorted(counts.items()))


def cards_stay_private(run):
    due = _cards_due(run) if run.chat_log.photos else set()
    cards = {card for _, card in due}
    for photo in (photo for photo in run.chat_log.photos if photo.digest in cards):
        if (photo.chat, photo.digest) not in due:
            yield f"chat {photo.chat} was shown another's card, with {photo.caption}"
        elif not photo.protected:
            yield f"chat {photo.chat} could forward its card"


def _cards_due(run):
    """Returns (chat, digest) for each card that was dealt to a person, or that they turned into."""
    return {
        (history.table.humans[viewer], _drawn(notice.picture))
        for history in run.histories
        for viewer, notice in history.notices
        if viewer is not PUBLIC and notice.picture
    }


@cache
def _drawn(picture):
    """Returns the picture's digest. Drawing gives the same bytes here as in the bot."""
    return digest(DRAWERS[picture.game](picture.spec))
