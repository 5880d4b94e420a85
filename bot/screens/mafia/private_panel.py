"""The day's keys in a player's private chat, for when the talk has buried the group's panel.

It shows only what its owner has done, so other players' moves cost it no edit.
"""

from bot.screens.mafia import day, phrasebook, talk, vote, words
from bot.screens.scene import Scene
from bot.telegram.messages import Message
from bot.wording.texts import lines, paragraphs
from engine.mafia.state import LAST_WORDS, VOTING, Stage
from engine.mafia.view import Secrets, View


def key(view: View) -> str | None:
    is_open = view.stage is Stage.DISCUSSION or view.stage in VOTING
    acting = view.in_game if is_open else view.speakers
    return f"{view.stage[:4]}{view.day}" if view.me and view.me.seat in acting else None


def draft(view: View) -> str:
    """While there are computer players to talk to, the link is "Say…"."""
    talking = view.stage is Stage.DISCUSSION and view.claimable
    return phrasebook.OPEN + phrasebook.MENU if talking else ""


def panel(scene: Scene, view: View, me: Secrets) -> Message:
    if view.stage in LAST_WORDS:
        return day.last_words(scene, view)
    return (_vote if view.stage in VOTING else _discussion)(scene, view, me)


def _discussion(scene: Scene, view: View, me: Secrets) -> Message:
    if page := phrasebook.page(scene, view):
        return page
    t, nominee = scene.t, view.nominations.get(me.seat)
    text = paragraphs(
        lines(t("mafia-day", day=view.day), t("mafia-booth")),
        t("mafia-day-how")
        if nominee is None
        else t("mafia-toast-nominated", name=scene.name(nominee)),
        talk.exchange(scene, view, me.seat),
        words.due(scene, "mafia-day-due"),
    )
    return Message(text, (*day.keyboard(scene, view), *words.way_back(scene)))


def _vote(scene: Scene, view: View, me: Secrets) -> Message:
    t, title = scene.t, vote.title(scene, view)
    if me.ballot:
        text = t("mafia-toast-voted", ballot=words.ballot_cast(scene, me.ballot))
    elif me.seat not in view.voters:
        text = day.voteless(scene, view)
    else:
        text = lines(title, vote.question(scene, view), words.due(scene, "mafia-vote-due"))
        return Message(text, (*vote.keyboard(scene, view), *words.way_back(scene)))
    return Message(lines(title, text), words.way_back(scene))
