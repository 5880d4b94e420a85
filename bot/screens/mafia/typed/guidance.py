"""Help for this player in this phase: what to do, and what can be typed."""

from markupsafe import Markup

from bot.hearing import Intent
from bot.screens.listener import Response
from bot.screens.mafia import day, role_names, vote
from bot.screens.mafia.talk import computer_speech
from bot.screens.mafia.typed.addressing import Conversation
from bot.telegram.messages import Keyboard
from bot.wording.texts import lines, paragraphs
from engine.mafia.moves import Move
from engine.mafia.state import AT_NIGHT, VOTING, Stage


def explain(c: Conversation, intent: Intent) -> Response[Move]:
    """Answers a request for help. Only at night and after a verdict does that depend on a role."""
    t, view = c.scene.t, c.view
    if intent is Intent.HOW_TALK:
        return Response(text=lines(t("mafia-help-talk"), example(c)))
    text, situation = what_to_do(c), _situation(c)
    if intent is Intent.HOW_VOTE and situation != "vote":
        changeable = "on" if view.house.changeable_votes else "off"
        text = t("mafia-help-voting", changeable=changeable)
    elif situation == "day":
        text = paragraphs(text, example(c))
    keyboard = _ballot_paper(c)
    return Response(
        text=paragraphs(t("paused") if c.scene.paused else None, text),
        keyboard=keyboard,
        page=None if keyboard else "day" if intent is Intent.HOW_VOTE else "",
        private=view.stage in AT_NIGHT or situation == "parting",
    )


def what_to_do(c: Conversation) -> Markup:
    t, me = c.scene.t, c.me
    own_task = t(f"mafia-prompt-{me.role}") if me.tonight.targets else None
    match _situation(c):
        case "vote":
            return lines(vote.question(c.scene, c.view), t("mafia-help-vote"))
        case "voteless":
            return lines(day.voteless(c.scene, c.view), t("mafia-help-waiting"))
        case "den":
            return lines(t("mafia-help-den"), own_task)
        case "ability":
            return lines(own_task, t("mafia-help-ability"))
        case "sleep":
            return t(role_names.own_key(t, "mafia-prompt-sleep", me.role))
        case "parting":
            return t("mafia-parting-choose" if me.may_take else "mafia-parting-confirm")
        case situation:
            return t(f"mafia-help-{situation}")


def reminder(c: Conversation) -> Response[Move]:
    """Says what the game is waiting for, with the ballot's buttons in a vote."""
    return Response(text=what_to_do(c), keyboard=_ballot_paper(c))


def example(c: Conversation) -> Markup:
    """Returns a short example of what can be typed now."""
    view, situation = c.view, _situation(c)
    pool = view.candidates if situation == "vote" else view.in_game
    others = [s for s in pool if s != c.seat and not (situation == "den" and s in c.me.den)]
    fits = situation in ("vote", "den", "ability") or (situation == "day" and c.computers)
    if not (fits and others):
        return c.scene.t("mafia-example-questions")
    name, asked = (
        computer_speech.called(c.scene, s) for s in (others[0], (c.computers or others)[-1])
    )
    return c.scene.t(f"mafia-example-{situation}", name=name, asked=asked)


def _ballot_paper(c: Conversation) -> Keyboard:
    """Returns the vote's buttons for a player who is asking in private and has yet to vote."""
    wanted = c.is_unseen and _situation(c) == "vote" and not (c.me.ballot or c.scene.paused)
    return vote.keyboard(c.scene, c.view) if wanted else ()


def _situation(c: Conversation) -> str:
    view, me = c.view, c.me
    if view.parting == c.seat:
        return "parting"
    if c.seat in view.speakers:
        return "floor"
    if c.seat not in view.in_game:
        return "out"
    if view.stage is Stage.DISCUSSION:
        return "day"
    if view.stage in VOTING:
        return "vote" if c.seat in view.voters else "voteless"
    if c.seat in me.tonight.pickers:
        return "den"
    if me.tonight.targets:
        return "ability"
    return "sleep" if me.tonight.may_sleep and not me.choice else "waiting"
