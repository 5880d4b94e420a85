"""The private panel: the day's buttons in a player's private chat.

It is for when chat messages have pushed the group's panel out of sight. It shows only that player's
own moves, so other players' moves cause no edit.
"""

from bot.screens.mafia import day, keyboards, phrases, vote
from bot.screens.mafia.talk import button_pages, transcript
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
    """Opens the talk menu if there are computers to talk to, as the link then reads "Say…"."""
    talking = view.stage is Stage.DISCUSSION and view.claimable
    return button_pages.OPEN + button_pages.MENU if talking else ""


def panel(scene: Scene, view: View, me: Secrets) -> Message:
    if view.stage in LAST_WORDS:
        return day.last_words(scene, view)
    return (_vote if view.stage in VOTING else _discussion)(scene, view, me)


def _discussion(scene: Scene, view: View, me: Secrets) -> Message:
    if page := button_pages.page(scene, view):
        return page
    t, nominee = scene.t, view.nominations.get(me.seat)
    text = paragraphs(
        lines(day.title(scene, view), t("mafia-private-panel")),
        t("mafia-day-how")
        if nominee is None
        else t("mafia-toast-nominated", name=scene.name(nominee)),
        transcript.exchange(scene, view, me.seat),
        phrases.deadline(scene, "mafia-day-due"),
    )
    return Message(text, (*day.keyboard(scene, view), *keyboards.link_to_group(scene)))


def _vote(scene: Scene, view: View, me: Secrets) -> Message:
    title, back = vote.title(scene, view), keyboards.link_to_group(scene)
    if me.seat not in view.voters:
        return Message(lines(title, day.voteless(scene, view)), back)
    cast = phrases.ballot_accepted(scene, view, me.ballot) if me.ballot else None
    if cast and not view.house.changeable_votes:
        return Message(lines(title, cast), back)
    due = phrases.deadline(scene, "mafia-vote-due")
    text = lines(title, cast or vote.question(scene, view), due)
    return Message(text, (*vote.keyboard(scene, view), *back))
