"""Works out which computer player a typed message addresses, and what it asks.

A question commits its author to nothing, so the most likely reading is good enough here.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile

from msgspec.structs import replace

from bot import hearing
from bot.hearing import Cues, Heard
from bot.screens.listener import Typed
from bot.screens.mafia import view_queries
from bot.screens.mafia.talk import computer_speech
from bot.screens.scene import Scene
from engine.game import Seat
from engine.mafia.events import Said
from engine.mafia.moves import Accuse, Ask, Claim, Defend, Line, Report, Topic, Vouch
from engine.mafia.roles import Role
from engine.mafia.talk import unretracted
from engine.mafia.view import View

_OF_ITSELF = ("role", "machine", "insult")
"""Topics that are more specific than a plain question to a computer about itself."""


@dataclass(frozen=True)
class Conversation:
    """One typed message by `seat`, in the context of the day's lines."""

    scene: Scene
    view: View
    seat: Seat
    typed: Typed

    @cached_property
    def reply(self) -> Typed:
        """The message, treated as a reply to the computer's line that it most likely follows."""
        typed = self.typed
        if typed.reply_to is not None or not (said := self._followed()):
            return typed
        subject = computer_speech.subject(said.line)
        named = "" if subject is None else self.scene.names[subject]
        return Typed(typed.text, typed.usernames, said.seat, named, presumed=True)

    def addressed(self, line: Line, heard: Heard) -> Line:
        """Returns the line with `to` set to the computer that it addresses."""
        to = None if heard.called in heard.accuse + heard.vouch else heard.called
        if to is None and isinstance(line, Claim | Defend):
            to = self.typed.reply_to
            if to is None and (isinstance(line, Defend) or line.role is Role.CITIZEN):
                to = self._accuser
        return replace(line, to=to) if to in self._computers else line

    def question(self, heard: Heard, as_reply: Heard) -> Sequence[Ask]:
        """Returns the questions it may mean, best first, or none if it is not for computers."""
        to = self._addressee(heard, as_reply)
        if to in self._computers:
            return [self._ask(to, as_reply), Ask(to)]
        # Everyone is asked by a question to the table and, in a solo game, by anything with a
        # topic.
        open_to_all = self._cues.to_computers or (
            self.scene.venue.has_one_reader and (self._cues.topic or heard.self_mockery)
        )
        if to is None and (heard.question or heard.confession or (open_to_all and not heard.named)):
            return [self._ask(None, heard)]
        return []

    def _addressee(self, heard: Heard, as_reply: Heard) -> Seat | None:
        """Returns the addressed seat, or None if it is for the whole table or for nobody."""
        asked, cues, partner = heard.question, self._cues, self.reply.reply_to
        if asked and asked.to is not None:
            return asked.to
        named = self._named(heard)
        if heard.called in named:
            return heard.called
        if self.typed.reply_to is not None:
            return self.typed.reply_to
        if heard.confession:
            return partner
        if cues.topic == "plea" and self._accuser is not None:
            return self._accuser
        if asked:  # "Кто мафия?" ("Who is mafia?") is for all of them
            return partner if cues.to_one or cues.topic == "why" else None
        if not as_reply.question and (computers := [s for s in named if s in self._computers]):
            return computers[0]
        if cues.to_computers or (named and not as_reply.question):
            return None
        spoken_to = cues.topic or cues.to_one or as_reply != heard or "?" in self.typed.text
        return partner if spoken_to else None

    def _named(self, heard: Heard) -> list[Seat]:
        """Returns the players whom the message names.

        With other people present, an uncertain match needs more evidence: "bad idea" must not
        address Badger.
        """
        if self.scene.venue.has_one_reader or (heard.called is not None and self._cues.topic):
            return heard.named
        return [seat for seat in heard.named if seat not in heard.guessed]

    def _ask(self, to: Seat | None, heard: Heard) -> Ask:
        asked, topic = heard.question, self._cues.topic
        if heard.confession and not asked:
            return Ask(to, topic=Topic.CONFESSION)
        if heard.self_mockery and not asked:
            return Ask(to, topic=Topic.JOKE)
        about = asked.about if asked else None
        if about is None:
            about = next((seat for seat in self._named(heard) if seat not in (to, self.seat)), None)
        has_voted = self.view.house.day_number(self.view.day) > 1
        if topic == "night" or (topic == "vote" and has_voted):
            return Ask(to, topic=Topic(topic))
        if about not in (None, to):
            return self._opinion(to, about)
        if to in heard.accuse:
            return Ask(to, topic=Topic.CHARGE)
        if to is not None and about == to and topic not in _OF_ITSELF:
            return Ask(to, to)
        match topic:
            case "plea" | "me":
                return self._opinion(to, self.seat)
            case "proof":
                return Ask(to, to, Topic.WHY) if to is not None else Ask()
            case "why" | "vote":
                return self._reason(to)
            case "suspect":
                return Ask(to)
            case str():
                return Ask(to, topic=Topic(topic))
        if asked and not asked.vague:
            return Ask(to)
        if to in heard.vouch or (to is not None and heard.agrees_with == to):
            return Ask(to, topic=Topic.PRAISE)
        answers_it = to == self.reply.reply_to and not self._cues.to_one and heard.called is None
        return self._reason(to) if answers_it or to == self._accuser else Ask(to, to)

    def _opinion(self, to: Seat | None, about: Seat | None) -> Ask:
        """Asks for an opinion of a player or, if the computer has given one, for its reason."""
        return Ask(to, about, Topic.WHY if about in self._opinions(to) else None)

    def _reason(self, to: Seat | None) -> Ask:
        """Asks the reason for the opinion that is replied to, or else for the computer's latest."""
        if to is None:
            return Ask()
        opinions = self._opinions(to)
        quoted = [
            seat for seat in opinions if computer_speech.called(self.scene, seat) in self._quoted
        ]
        own = [said.line for said in self._lines if said.seat == to]
        if not opinions or (own and isinstance(own[-1], Claim | Defend) and not quoted):
            return Ask(to, to, Topic.WHY)
        return Ask(to, (quoted or opinions)[-1], Topic.WHY)

    def _opinions(self, speaker: Seat | None) -> list[Seat]:
        """Returns whom the speaker has nominated or spoken about today, the latest last."""
        nominee = [target for seat, target in self.view.nominations.items() if seat == speaker]
        own = (said.line for said in self._lines if said.seat == speaker)
        return nominee + [line.target for line in own if isinstance(line, Accuse | Vouch | Report)]

    def _followed(self) -> Said | None:
        """Returns the computer's line that the message most likely follows.

        It looks at the lines since the author's last, and prefers one that is about them or answers
        them.
        """
        since = list(takewhile(lambda said: said.seat != self.seat, reversed(self._lines)))
        since = [said for said in since if said.seat in self._computers]
        turned = [said for said in since if computer_speech.subject(said.line) == self.seat]
        answered = [said for said in reversed(since) if self._answers_them(said)]
        if self.scene.venue.has_one_reader:
            return next(iter(turned + answered + since), None)
        # In a group, only an answer is sent as a new message. Other lines are just on the panel.
        return next(iter(answered + turned), None) if self.typed.undisturbed else None

    def _answers_them(self, said: Said) -> bool:
        answered = said.line.answers
        return answered is not None and self.view.lines[answered].seat == self.seat

    @cached_property
    def _accuser(self) -> Seat | None:
        """The computer player that last accused or nominated the author today."""
        seats = [seat for seat, target in self.view.nominations.items() if target == self.seat]
        for said in self._lines:
            match said.line:
                case Accuse(self.seat) | Report(self.seat, True):
                    seats.append(said.seat)
        return next((seat for seat in reversed(seats) if seat in self._computers), None)

    @property
    def _quoted(self) -> str:
        """The quoted text without prefixes such as "Moose → Ann:", which name no subject."""
        return " ".join(line.partition(": ")[2] for line in self.typed.quoted.splitlines())

    @cached_property
    def _cues(self) -> Cues:
        return hearing.cues(self.typed.text, self.scene.t.language)

    @cached_property
    def _lines(self) -> list[Said]:
        return list(unretracted(self.view.lines).values())

    @cached_property
    def _computers(self) -> list[Seat]:
        return view_queries.computers(self.view)
