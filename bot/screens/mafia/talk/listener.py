"""Turns a typed message into lines by day, or a wish in the den. It never nominates or votes."""

from collections.abc import Iterator, Sequence

from markupsafe import Markup
from msgspec.structs import replace

from bot import hearing
from bot.hearing import Heard
from bot.screens.listener import Typed
from bot.screens.mafia import view_queries
from bot.screens.mafia.talk import retractions, role_words, transcript
from bot.screens.mafia.talk.addressing import Conversation
from bot.screens.scene import Scene
from bot.wording.names import COMPUTER
from bot.wording.texts import lines
from engine.game import Seat
from engine.mafia.moves import (
    Accuse,
    Ask,
    Claim,
    Defend,
    Line,
    Move,
    Report,
    ReportPair,
    Vouch,
    Wish,
)
from engine.mafia.role_parts import Finds
from engine.mafia.roles import OFFICERS, Role
from engine.mafia.state import AT_NIGHT, Stage
from engine.mafia.talk import reportable
from engine.mafia.view import Secrets, View


class MafiaListener:
    def listening(self, view: View) -> bool:
        me = _me(view)
        company = me.den if view.stage in AT_NIGHT else view.in_game
        awake = view.stage in AT_NIGHT or view.stage is Stage.DISCUSSION
        return awake and any(seat in company for seat in view_queries.computers(view))

    def understand(self, scene: Scene, view: View, typed: Typed) -> list[Sequence[Move]]:
        heard = _hear(scene, view, typed)
        if view.stage in AT_NIGHT:
            return [[Wish(*heard.accuse)]] if len(heard.accuse) == 1 else []
        if len(typed.text) > hearing.MAX_LENGTH:
            return []
        conversation = Conversation(scene, view, _me(view).seat, typed)
        as_reply = heard if conversation.reply is typed else _hear(scene, view, conversation.reply)
        # In a solo game, "you" must mean a computer. With other people present it might mean
        # anyone, so it can prompt a reply but makes no statement.
        stated = as_reply if scene.venue.has_one_reader else heard
        meant = list(_lines(view, stated))
        if stated.agrees_with is not None and not meant:
            meant = _agreed_opinion(view, stated.agrees_with)
        meant = [[conversation.addressed(line, heard) for line in each] for each in meant]
        unclear = not (meant or stated.neutral)
        if (stated.question or unclear) and (asked := conversation.question(heard, as_reply)):
            meant.append(asked)
        return [[replace(line, typed=True) for line in each] for each in meant]

    def echo(self, scene: Scene, view: View, made: Sequence[Move]) -> Markup:
        t, me = scene.t, _me(view)
        others = [seat for seat in view.in_game if seat != me.seat and seat not in me.den]
        match made:
            case [Wish(target)]:
                return t("mafia-heard-wish", name=scene.name(target))
            case [] if view.stage in AT_NIGHT:
                return t("mafia-unheard-den", name=_bare(scene, others[0]))
            case []:
                name, asked = (
                    _bare(scene, others[0]),
                    _bare(scene, view_queries.computers(view)[-1]),
                )
                return t("mafia-unheard", name=name, asked=asked)
        gists = (
            transcript.gist(scene, me.seat, line, view.pool)
            for line in made
            if isinstance(line, Line)
        )
        first_day = view.house.day_number(view.day) == 1
        first = first_day and not any(said.seat == me.seat for said in view.lines)
        return lines(
            t("mafia-heard", gists="; ".join(gists)), t("mafia-heard-how") if first else None
        )


def _hear(scene: Scene, view: View, typed: Typed) -> Heard:
    seat = _me(view).seat
    return hearing.hear(
        typed.text,
        scene.names,
        seat,
        language=scene.t.language,
        reply_to=typed.reply_to,
        quoted=typed.quoted,
        presumed=typed.presumed,
        usernames=typed.usernames,
        occasion="den"
        if view.stage in AT_NIGHT
        else "answer"
        if _owes_answer(view, seat)
        else "day",
        guests=role_words.guests(scene.t, view.pool),
    )


def _lines(view: View, heard: Heard) -> Iterator[Sequence[Line]]:
    """Yields the lines that were heard, in a valid order: retractions, a claim, then findings."""
    seat = _me(view).seat
    taken_back = retractions.meant(view, seat, heard)
    yield from ([retraction] for retraction in taken_back)
    current = view.residents[seat].claim
    if any(retraction.role is current for retraction in taken_back):
        current = None
    claim = _claim(view, heard, current)
    if claim is Role.CITIZEN and current:
        yield [Defend()]  # "я мирный" ("I'm innocent") does not retract "я Джуди" ("I'm Judy")
    elif claim:
        yield [Claim(claim)]
    elif heard.denial:
        yield [Defend()]

    verdicts = dict.fromkeys(heard.vouch, False) | dict.fromkeys(heard.accuse, True)
    for target, criminal in verdicts.items():
        opinion = Accuse(target) if criminal else Vouch(target)
        yield [Report(target, criminal), opinion] if target in heard.checked else [opinion]
    if heard.pair:
        yield [ReportPair(*heard.pair)]


def _claim(view: View, heard: Heard, current: Role | None) -> Role | None:
    # Under a secret deck several officers can be claimed, and "the cop" is the one already claimed.
    officers = [role for role in view.claimable if role in OFFICERS]
    officer = current if current in officers else next(iter(officers), None)
    if heard.claim:
        return officer if heard.claim == hearing.OFFICER else Role(heard.claim)
    if heard.impossible_claim:
        return Role(heard.impossible_claim)  # the engine refuses it, and the player is told
    if heard.confession:
        return None
    # Reporting a check implies a claim to be the officer.
    checks = Finds.ROLE in reportable(officer, view.day)
    return officer if heard.checked and checks and current in (None, Role.CITIZEN) else None


def _owes_answer(view: View, seat: Seat) -> bool:
    """Whether the player has been asked whom they suspect, and has said nothing since."""
    for said in reversed(view.lines):
        if said.seat == seat or (isinstance(said.line, Ask) and said.line.target == seat):
            return said.seat != seat
    return False


def _agreed_opinion(view: View, speaker: Seat) -> list[Sequence[Line]]:
    """Returns a computer's last line as the author's own, if that line is an opinion.

    Agreeing with a person gives nothing, because their last message may have been about anything.
    """
    match [said.line for said in view.lines if said.seat == speaker]:
        case [*_, Accuse(target) | Vouch(target) as line] if speaker in view_queries.computers(
            view
        ):
            return [] if target == _me(view).seat else [[type(line)(target)]]
    return []


def _bare(scene: Scene, seat: Seat) -> str:
    return scene.names[seat].removeprefix(COMPUTER).strip()


def _me(view: View) -> Secrets:
    assert view.me, "only a player is listened to"
    return view.me
