"""Shows the day's lines: summaries of what people said, and computer players' speech."""

from collections.abc import Sequence

from markupsafe import Markup

from bot.screens.mafia import phrases, role_names, view_queries
from bot.screens.mafia.talk import computer_speech, role_words
from bot.screens.mafia.talk.role_words import Pool
from bot.screens.scene import Scene
from bot.wording.texts import lines
from engine.game import Seat
from engine.mafia.events import Event, Said
from engine.mafia.moves import (
    Accuse,
    Ask,
    Claim,
    Defend,
    Line,
    Remark,
    Report,
    ReportPair,
    Retract,
    Vouch,
)
from engine.mafia.roles import Role
from engine.mafia.talk import unretracted
from engine.mafia.view import View

SECONDS_A_REPLY = 10
FEWEST_REPLIES = 18
"""A group gets this many replies a day as messages, or more in a long day.

The rest appear only on the panel, because a group may be sent only 20 messages a minute.
"""
WARNED_AT = 3
"""A person is warned when they have this many lines left for the day, or fewer."""


def gist(scene: Scene, speaker: Seat, line: Line, pool: Pool = ()) -> str:
    """Returns a short plain summary of a line, such as "I suspect Bob".

    Without the game's `pool`, it is worded to be true of any deal of the table's deck.
    """
    t, roles = scene.t, pool or role_words.possible(scene)
    names = [computer_speech.called(scene, seat) for seat in range(len(scene.names))]

    def say(key: str, **variables: str) -> str:
        return t.plain(role_words.true_key(t, roles, key), **variables)

    match line:
        case Claim(Role.CITIZEN, typed=True):
            return say("mafia-gist-town")  # it is typed alike by those who have a special role
        case Claim(role):
            return say("mafia-gist-claim", role=role_names.short(scene.t, role))
        case Accuse(target):
            return say("mafia-gist-accuse", name=names[target])
        case Vouch(target):
            return say("mafia-gist-vouch", name=names[target])
        case Report(target):
            return say(f"mafia-gist-{phrases.finding_kind(line)}", name=names[target])
        case ReportPair(target, other):
            key = f"mafia-gist-{phrases.finding_kind(line)}"
            return say(key, name=names[target], other=names[other])
        case Ask(target, about, topic):
            whom = {target: "-you", speaker: "-me", None: ""}.get(about, "-about")
            key = f"mafia-gist-{topic or 'ask'}{whom}"
            if topic:
                # Many different lines share a topic, so it is described and not quoted.
                return say(key, of="" if about is None else computer_speech.genitive(scene, about))
            text = say(key, name="" if about is None else names[about])
            return text if target is None else f"{names[target]}, {text}"
        case Defend():
            return say("mafia-gist-defend")
        case Retract(role=Role() as role):
            name = role_words.spoken(t, role, role_names.short(t, role))
            return say("mafia-gist-retract-claim", role=name)
        case Retract(about=int(about), hostile=hostile):
            sort = {True: "accuse", False: "vouch", None: "about"}[hostile]
            return say(f"mafia-gist-retract-{sort}", of=computer_speech.genitive(scene, about))
    return say("mafia-gist-remark" if isinstance(line, Remark) else "mafia-gist-retract")


def by_index(scene: Scene, view: View) -> dict[int, Markup]:
    """Returns each unretracted line with its speaker's name, by its index."""
    spoken = computer_speech.of_the_day(scene, view)
    shown = {}
    for number, said in unretracted(view.lines).items():
        speaker = scene.name(said.seat)
        if said.line.answers is not None and not scene.venue.has_one_reader:
            speaker += " → " + scene.name(view.lines[said.line.answers].seat)
        text = spoken.get(number) or Markup("<i>{}</i>").format(
            gist(scene, said.seat, said.line, view.pool)
        )
        shown[number] = Markup("<b>{}:</b> {}").format(speaker, text)
    return shown


def exchange(scene: Scene, view: View, seat: Seat) -> Markup:
    """Returns a person's latest line and the replies to it."""
    kept, shown = unretracted(view.lines), by_index(scene, view)
    own = [number for number, said in kept.items() if said.seat == seat][-1:]
    return lines(*(shown[n] for n, said in kept.items() if n in own or said.line.answers in own))


def reply_notice(scene: Scene, view: View, events: Sequence[Event]) -> Markup:
    """Returns a computer's new line as a notice, if it answers a person who is typing.

    Such a person is looking at the bottom of the chat, and not at the panel.
    """
    if not any(isinstance(e, Said) and view.residents[e.seat].computer for e in events):
        return Markup()
    told = view.lines
    if scene.venue.has_one_reader:
        wanted = len(told) - 1 in view_queries.said_while_typing(view)
    else:
        # A second reply to the same line is not worth one of the group's limited messages.
        *earlier, answered = [said.line.answers for said in told]
        sent = {number for number in earlier if number is not None and told[number].line.typed}
        room = max(FEWEST_REPLIES, scene.seconds // SECONDS_A_REPLY) - len(sent)
        wanted = (
            answered is not None and told[answered].line.typed and answered not in sent and room > 0
        )
    return by_index(scene, view).get(len(told) - 1, Markup()) if wanted else Markup()


def limit_warning(scene: Scene, left: int | None) -> Markup | None:
    """Says how many lines a person has left today, if that is few."""
    return None if left is None or left > WARNED_AT else scene.t("mafia-lines-left", left=left)


def retold(scene: Scene, said: Said) -> str:
    """Returns a line's summary and reason for the replay, where it must make sense by itself."""
    pool, grounded = role_words.possible(scene), getattr(said.line, "ground", None)
    reason = computer_speech.reasons_for(scene, pool, said)[0] if grounded else ""
    return ". ".join(filter(None, (gist(scene, said.seat, said.line, pool), reason)))
