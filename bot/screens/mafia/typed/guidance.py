"""Help for this player in this phase: what to do, and what can be typed."""

from collections.abc import Sequence
from dataclasses import replace

from markupsafe import Markup

from bot.hearing import Intent
from bot.screens.listener import Response
from bot.screens.mafia import day, keyboards, night, role_names, vote
from bot.screens.mafia.talk import computer_speech
from bot.screens.mafia.typed import offers
from bot.screens.mafia.typed.addressing import Conversation
from bot.telegram.messages import Keyboard
from bot.wording.texts import lines, paragraphs
from engine.game import Seat
from engine.mafia.moves import Move
from engine.mafia.state import AT_NIGHT, VOTING, Stage


def explain(c: Conversation, intent: Intent) -> Response[Move]:
    """Answers a request for help. Only at night and after a verdict does that depend on a role."""
    t, view = c.scene.t, c.view
    if intent is Intent.HOW_TALK:
        return Response(text=lines(t("mafia-help-talk"), example(c)))
    text, now = what_to_do(c), situation(c)
    if intent is Intent.HOW_VOTE and now != "vote":
        changeable = "on" if view.house.changeable_votes else "off"
        text = t("mafia-help-voting", changeable=changeable)
    elif now == "day":
        text = paragraphs(text, example(c))
    keyboard = _ballot_paper(c)
    return Response(
        text=paragraphs(t("paused") if c.scene.paused else None, text),
        keyboard=keyboard,
        page=None if keyboard else "day" if intent is Intent.HOW_VOTE else "",
        private=view.stage in AT_NIGHT or now == "parting",
    )


def what_to_do(c: Conversation) -> Markup:
    t, me = c.scene.t, c.me
    own_task = t(f"mafia-prompt-{me.role}") if me.tonight.targets else None
    match situation(c):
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
        case now:
            return t(f"mafia-help-{now}")


def reminder(c: Conversation) -> Response[Move]:
    """Says what the game is waiting for, with the ballot's buttons in a vote."""
    return Response(text=what_to_do(c), keyboard=_ballot_paper(c))


def with_next_step(
    c: Conversation, reply: Response[Move], suggested: Sequence[Seat] = ()
) -> Response[Move]:
    """Adds the buttons of the move that the game waits for, so that talk is no dead end.

    At night they aim at the suggested players, if the writer may choose any of them.
    """
    t, me, now = c.scene.t, c.me, situation(c)
    if paper := _ballot_paper(c):
        return replace(reply, footer=t("mafia-next-vote"), keyboard=paper)
    if now == "sleep":
        return replace(reply, offers=offers.to_pass(c))
    if now == "den":
        own = [each.target for each in me.picks if each.seat == c.seat]
        picked = [each.target for each in me.picks if each.target is not None and not own]
        wanted = dict.fromkeys((*suggested, *picked))
        targets = [seat for seat in wanted if seat in me.tonight.pick_targets and seat not in own]
        if targets:
            return replace(reply, offers=offers.picks(c, targets, "mafia-offer-follow"))
        if not own:
            return replace(reply, footer=t("mafia-next-night"))
    if not me.tonight.targets or (me.choice and not suggested):
        return reply
    allowed = [s for s in suggested if all(s in each for each in me.tonight.targets.values())]
    if allowed and (offered := offers.abilities(c, allowed)):
        return replace(reply, offers=offered)
    # An ability with two targets takes two taps, of which only the night's prompt keeps the first.
    single = (name for name in me.tonight.targets if me.role.abilities[name].targets == 1)
    blocks = (keyboards.pack(night.ability_buttons(c.scene, me, name)) for name in single)
    keyboard = tuple(row for block in blocks for row in block) if reply.recall else ()
    return replace(reply, footer=t("mafia-next-night"), keyboard=keyboard)


def example(c: Conversation) -> Markup:
    """Returns a short example of what can be typed now."""
    view, now = c.view, situation(c)
    pool = view.candidates if now == "vote" else view.in_game
    others = [s for s in pool if s != c.seat and not (now == "den" and s in c.me.den)]
    fits = now in ("vote", "den", "ability") or (now == "day" and c.computers)
    if not (fits and others):
        return c.scene.t("mafia-example-questions")
    name, asked = (
        computer_speech.called(c.scene, s) for s in (others[0], (c.computers or others)[-1])
    )
    return c.scene.t(f"mafia-example-{now}", name=name, asked=asked)


def _ballot_paper(c: Conversation) -> Keyboard:
    """Returns the vote's buttons for a player who is asking in private and has yet to vote."""
    wanted = c.is_unseen and situation(c) == "vote" and not (c.me.ballot or c.scene.paused)
    return vote.keyboard(c.scene, c.view) if wanted else ()


def situation(c: Conversation) -> str:
    """Returns what the writer has to do now, as a word that ends the keys of texts."""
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
