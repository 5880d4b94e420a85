"""Which computer player a typed line is for, and what it asks of it.

A question commits its author to nothing, so here a likely reading will do.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile

from msgspec.structs import replace

from bot import hearing
from bot.hearing import Drift, Heard
from bot.screens.listener import Typed
from bot.screens.mafia import speech
from bot.screens.scene import Scene
from engine.game import Seat
from engine.mafia.events import Said
from engine.mafia.moves import Accuse, Ask, Claim, Defend, Line, Report, Topic, Vouch
from engine.mafia.roles import Role
from engine.mafia.talk import standing
from engine.mafia.view import View

_OF_ITSELF = ("role", "machine", "insult")
"""These say more than that a computer is asked about itself."""


@dataclass(frozen=True)
class Conversation:
    scene: Scene
    view: View
    seat: Seat
    typed: Typed

    @cached_property
    def reply(self) -> Typed:
        """The line, as a reply to the computer that it most likely follows."""
        typed = self.typed
        if typed.reply_to is not None or not (said := self._followed()):
            return typed
        subject = speech.subject(said.line)
        named = "" if subject is None else self.scene.names[subject]
        return Typed(typed.text, typed.usernames, said.seat, named, presumed=True)

    def aimed(self, line: Line, heard: Heard) -> Line:
        """So that the computer that it is said to answers first."""
        to = None if heard.called in heard.accuse + heard.vouch else heard.called
        if to is None and isinstance(line, Claim | Defend):
            to = self.typed.reply_to
            if to is None and (isinstance(line, Defend) or line.role is Role.CITIZEN):
                to = self._accuser
        return replace(line, to=to) if to in self._computers else line

    def question(self, heard: Heard, as_reply: Heard) -> Sequence[Ask]:
        """The ways to put it, the best first. None if it is not for the computers."""
        to = self._addressee(heard, as_reply)
        if to in self._computers:
            return [self._ask(to, as_reply), Ask(to)]
        # A question to the table; and, alone with computers, whatever has a topic.
        open_to_all = self._drift.to_computers or (
            self.scene.venue.has_one_reader and (self._drift.topic or heard.self_mockery)
        )
        if to is None and (heard.question or heard.confession or (open_to_all and not heard.named)):
            return [self._ask(None, heard)]
        return []

    def _addressee(self, heard: Heard, as_reply: Heard) -> Seat | None:
        """None for the table, or for nobody."""
        asked, drift, partner = heard.question, self._drift, self.reply.reply_to
        if asked and asked.to is not None:
            return asked.to
        named = self._named(heard)
        if heard.called in named:
            return heard.called
        if self.typed.reply_to is not None:
            return self.typed.reply_to
        if heard.confession:
            return partner
        if drift.topic == "plea" and self._accuser is not None:
            return self._accuser
        if asked:  # "Кто мафия?" is for them all
            return partner if drift.to_one or drift.topic == "why" else None
        if not as_reply.question and (computers := [s for s in named if s in self._computers]):
            return computers[0]
        if drift.to_computers or (named and not as_reply.question):
            return None
        spoken_to = drift.topic or drift.to_one or as_reply != heard or "?" in self.typed.text
        return partner if spoken_to else None

    def _named(self, heard: Heard) -> list[Seat]:
        """Among people, a doubtful name needs more to go by: "bad idea" must not wake Badger."""
        if self.scene.venue.has_one_reader or (heard.called is not None and self._drift.topic):
            return heard.named
        return [seat for seat in heard.named if seat not in heard.guessed]

    def _ask(self, to: Seat | None, heard: Heard) -> Ask:
        asked, topic = heard.question, self._drift.topic
        if heard.confession and not asked:
            return Ask(to, topic=Topic.CONFESSION)
        if heard.self_mockery and not asked:
            return Ask(to, topic=Topic.JOKE)
        about = asked.about if asked else None
        if about is None:
            about = next((seat for seat in self._named(heard) if seat not in (to, self.seat)), None)
        if topic == "night" or (topic == "vote" and self.view.day > 1):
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
        answers_it = to == self.reply.reply_to and not self._drift.to_one and heard.called is None
        return self._reason(to) if answers_it or to == self._accuser else Ask(to, to)

    def _opinion(self, to: Seat | None, about: Seat | None) -> Ask:
        """Of an opinion that it has given already, the reason is what is wanted."""
        return Ask(to, about, Topic.WHY if about in self._opinions(to) else None)

    def _reason(self, to: Seat | None) -> Ask:
        """For the opinion that is replied to, or else for its latest."""
        if to is None:
            return Ask()
        opinions = self._opinions(to)
        quoted = [seat for seat in opinions if speech.called(self.scene, seat) in self._quoted]
        own = [said.line for said in self._lines if said.seat == to]
        if not opinions or (own and isinstance(own[-1], Claim | Defend) and not quoted):
            return Ask(to, to, Topic.WHY)
        return Ask(to, (quoted or opinions)[-1], Topic.WHY)

    def _opinions(self, speaker: Seat | None) -> list[Seat]:
        """Whom it has nominated and spoken of today, the latest last."""
        nominee = [target for seat, target in self.view.nominations.items() if seat == speaker]
        own = (said.line for said in self._lines if said.seat == speaker)
        return nominee + [line.target for line in own if isinstance(line, Accuse | Vouch | Report)]

    def _followed(self) -> Said | None:
        """Of the computers' lines since their own: one that turned to them, or answered them."""
        since = list(takewhile(lambda said: said.seat != self.seat, reversed(self._lines)))
        since = [said for said in since if said.seat in self._computers]
        turned = [said for said in since if speech.subject(said.line) == self.seat]
        answered = [said for said in reversed(since) if self._answers_them(said)]
        if self.scene.venue.has_one_reader:
            return next(iter(turned + answered + since), None)
        # In a group the answer is a new message, and the rest only on the panel.
        return next(iter(answered + turned), None) if self.typed.undisturbed else None

    def _answers_them(self, said: Said) -> bool:
        cue = said.line.answers
        return cue is not None and self.view.lines[cue].seat == self.seat

    @cached_property
    def _accuser(self) -> Seat | None:
        """The computer that went for them last today."""
        seats = [seat for seat, target in self.view.nominations.items() if target == self.seat]
        for said in self._lines:
            match said.line:
                case Accuse(self.seat) | Report(self.seat, True):
                    seats.append(said.seat)
        return next((seat for seat in reversed(seats) if seat in self._computers), None)

    @property
    def _quoted(self) -> str:
        """Without the heads, where "Лось → Аня:" names the one who was answered."""
        return " ".join(line.partition(": ")[2] for line in self.typed.quoted.splitlines())

    @cached_property
    def _drift(self) -> Drift:
        return hearing.drift(self.typed.text)

    @cached_property
    def _lines(self) -> list[Said]:
        return list(standing(self.view.lines).values())

    @cached_property
    def _computers(self) -> list[Seat]:
        return [seat for seat in self.view.in_game if self.view.residents[seat].computer]
