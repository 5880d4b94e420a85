"""Replies during a vote, from what was said in the discussion and from the open ballots."""

from markupsafe import Markup

from bot.hearing import Intent, Meaning
from bot.screens.listener import Place, Response
from bot.screens.mafia import day, phrases, vote
from bot.screens.mafia.talk import computer_speech, transcript
from bot.screens.mafia.typed import answers, chatter, guidance, questions, retractions
from bot.screens.mafia.typed.addressing import Conversation
from bot.screens.mafia.typed.reading import seats, states_something
from bot.wording.texts import lines
from engine.game import Seat
from engine.mafia.moves import Accuse, Move, Report, Vote
from engine.mafia.talk import unretracted

MOST_QUOTED = 3
_OF_THE_CHOICE = (Intent.SUSPECT, Intent.OTHERS, Intent.STUCK, Intent.VOTED, Intent.QUIET)
_PROTESTS = (Intent.DISAGREE, Intent.NO, Intent.REQUEST, Intent.COMPLAIN)


def respond(c: Conversation, meaning: Meaning) -> Response[Move]:
    """Answers a question about the vote wherever it is asked, and other talk only in private."""
    is_alone = c.typed.place is Place.ALONE
    speaker = c.addressee if c.addressee in c.computers else None
    text: Markup | None
    if meaning.intent in (Intent.WHY, Intent.OPINION):
        text = _reasons(c, next(iter(seats(meaning.about)), None), speaker)
    elif meaning.intent in _OF_THE_CHOICE:
        text = _own_choice(c, speaker) or _standings(c)
    else:
        text = _in_kind(c, meaning, speaker) if is_alone else None
    if text is None:
        return Response()
    return guidance.with_next_step(c, Response(text=text)) if is_alone else Response(text=text)


def _reasons(c: Conversation, about: Seat | None, speaker: Seat | None) -> Markup:
    """Tells who is against the player today, and quotes the reasons that they gave."""
    t, view = c.scene.t, c.view
    about = next((s for s in (about, _target_of(c, speaker), _leader(c)) if s is not None), None)
    if about is None:
        return _standings(c)
    name = c.scene.name(about)
    backers = [seat for seat, nominee in view.nominations.items() if nominee == about]
    voters = [seat for seat, ballot in view.ballots.items() if ballot == Vote(about)]
    quoted = _accusations(c, about, speaker)
    if about in view.candidates:
        key = "mafia-answer-nominated-by" if backers else "mafia-answer-candidate"
    else:
        key = "mafia-answer-left-off" if backers else "mafia-answer-not-nominated"
    return lines(
        t(f"{key}-you" if about == c.seat else key, name=name, names=c.scene.listed(backers)),
        t("mafia-answer-said-today") if quoted else None,
        *quoted,
        t("mafia-answer-no-reasons") if about in view.candidates and not quoted else None,
        t("mafia-answer-votes-so-far", votes=len(voters), voters=len(view.voters))
        if voters
        else None,
        day.voteless(c.scene, view) if about not in view.voters else None,
    )


def _accusations(c: Conversation, about: Seat, speaker: Seat | None) -> list[Markup]:
    """Returns a line of each other accuser: the speaker's first, then those that cite a fact."""
    latest: dict[Seat, tuple[bool, int]] = {}
    for number, said in unretracted(c.view.lines).items():
        match said.line:
            case Accuse(target) | Report(target, True) if target == about and said.seat != c.seat:
                found = isinstance(said.line, Report) or said.line.ground is not None, number
                latest[said.seat] = max(found, latest.get(said.seat, found))
    ranked = sorted(latest, key=lambda seat: (seat != speaker, not latest[seat][0]))
    shown = transcript.by_index(c.scene, c.view)
    return [shown[latest[seat][1]] for seat in ranked[:MOST_QUOTED]]


def _target_of(c: Conversation, speaker: Seat | None) -> Seat | None:
    """Returns whom the player openly votes against or, without an open ballot, has nominated."""
    if speaker is None:
        return None
    if (ballot := c.view.ballots.get(speaker)) is None:
        return c.view.nominations.get(speaker)
    return ballot.target if isinstance(ballot, Vote) else None


def _leader(c: Conversation) -> Seat | None:
    """Returns the candidate with the most open ballots, and then the most nominations."""
    ballots, nominees = [*c.view.ballots.values()], [*c.view.nominations.values()]
    support = {s: (ballots.count(Vote(s)), nominees.count(s)) for s in c.view.candidates}
    return max((s for s in support if any(support[s])), key=support.__getitem__, default=None)


def _own_choice(c: Conversation, speaker: Seat | None) -> Markup | None:
    if (target := _target_of(c, speaker)) is None:
        return None
    kind = "my-ballot" if speaker in c.view.ballots else "my-nominee"
    return chatter.reply(c, speaker, kind, name=computer_speech.called(c.scene, target))


def _standings(c: Conversation) -> Markup:
    """Lists the open ballots or, if there are none, who nominated each candidate."""
    t, view = c.scene.t, c.view
    if view.ballots:
        return lines(t("mafia-answer-ballots"), vote.ballots_by_choice(c.scene, view.ballots))
    backers = {
        candidate: [seat for seat, nominee in view.nominations.items() if nominee == candidate]
        for candidate in view.candidates
    }
    rows = (
        t("mafia-answer-nominated-by", name=c.scene.name(seat), names=phrases.names(c.scene, by))
        for seat, by in backers.items()
        if by
    )
    return lines(*rows) or answers.nominees(c)


def _in_kind(c: Conversation, meaning: Meaning, speaker: Seat | None) -> Markup | None:
    intent = meaning.intent
    is_upset = intent is Intent.COMPLAIN and c.seat not in c.view.candidates
    if meaning.denial or meaning.claim or meaning.vouch or (intent in _PROTESTS and not is_upset):
        return chatter.reply(c, c.accuser if speaker is None else speaker, "vote-plea")
    if intent in questions.QUESTIONS or intent in retractions.INTENTS:
        return chatter.reply(c, speaker, "vote-too-late")
    if intent in questions.REMARKS or states_something(meaning):
        return chatter.small_talk(c, speaker, intent) or chatter.reply(c, speaker, "vote-remark")
    return None
