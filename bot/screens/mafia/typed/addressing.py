"""The context of a typed line: who may be meant by it, and whether it is for the bot at all."""

import re
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile

from bot.hearing import Intent
from bot.screens.listener import Place, Typed
from bot.screens.mafia import view_queries
from bot.screens.mafia.talk import computer_speech
from bot.screens.scene import Scene
from engine.game import Seat
from engine.mafia.events import Said
from engine.mafia.moves import Accuse, Ask, Line, Report, Vouch
from engine.mafia.state import Stage
from engine.mafia.talk import unretracted
from engine.mafia.view import Secrets, View


@dataclass(frozen=True)
class Conversation:
    scene: Scene
    view: View
    typed: Typed
    called: Seat | None = None
    """Who is spoken to by name."""
    named: tuple[Seat, ...] = ()
    guesses: tuple[Intent, ...] = ()

    @property
    def me(self) -> Secrets:
        assert self.view.me, "only a player is listened to"
        return self.view.me

    @property
    def seat(self) -> Seat:
        return self.me.seat

    @property
    def is_heard(self) -> bool:
        """Whether the line is part of a discussion in which computer players take part."""
        discussing = self.view.stage is Stage.DISCUSSION and self.seat in self.view.in_game
        return discussing and bool(self.computers) and self.typed.place is not Place.ASIDE

    @property
    def is_unseen(self) -> bool:
        """Whether no other person reads the line."""
        return self.typed.place in (Place.ALONE, Place.ASIDE)

    @property
    def is_only_person(self) -> bool:
        return len(view_queries.people(self.view)) == 1

    @property
    def is_for_person(self) -> bool:
        """Whether it names another person as its addressee, or replies to one."""
        if self.is_unseen:
            return False
        if self.addressee is not None:
            return not self.view.residents[self.addressee].computer
        return self.typed.to_person

    @property
    def is_for_bot(self) -> bool:
        """Whether it is plainly meant for the bot or a computer player."""
        plainly = self.is_unseen or self.is_only_person or self.typed.to_bot
        return not self.is_for_person and (plainly or self.addressee is not None)

    @property
    def may_get_help(self) -> bool:
        """Whether the bot answers a question about the game. In private, that disturbs nobody."""
        return self.is_for_bot or (self.typed.place is Place.RELAYED and not self.is_for_person)

    @property
    def addressee(self) -> Seat | None:
        """The player whom the line calls by name, or else replies to."""
        return next(
            (s for s in (self.called, self.typed.reply_to) if s not in (None, self.seat)), None
        )

    @property
    def partner(self) -> Seat | None:
        """The addressee, or else the computer player whose line this one most likely follows."""
        if self.addressee is not None or self.is_for_person:
            return self.addressee
        return self._followed.seat if self._followed else None

    @property
    def you(self) -> Seat | None:
        """The partner, unless that is only a guess."""
        spoke_last = self.is_unseen and self.lines and self.lines[-1].seat == self.partner
        return self.partner if spoke_last else self.addressee

    @property
    def they(self) -> Seat | None:
        """A guess at who "he" or "she" is: the last player whom the partner or writer spoke of."""
        for said in reversed(self.lines):
            about = said.line.about if isinstance(said.line, Ask) else opinion_of(said.line)
            if said.seat in (self.partner, self.seat) and about not in (None, self.seat):
                return about
        return None

    @property
    def accuser(self) -> Seat | None:
        """The computer player that last accused or nominated the writer today."""
        seats = [seat for seat, target in self.view.nominations.items() if target == self.seat]
        for said in self.lines:
            match said.line:
                case Accuse(self.seat) | Report(self.seat, True):
                    seats.append(said.seat)
        return next((seat for seat in reversed(seats) if seat in self.computers), None)

    @property
    def mentioned(self) -> list[Seat]:
        """The other players in the game whom the line names, but does not speak to."""
        return [
            s for s in self.named if s in self.view.in_game and s not in (self.seat, self.called)
        ]

    @cached_property
    def opening(self) -> list[Seat]:
        """The one or two computers with whose exact names the line begins, as in "A and B, ..."."""
        seats = {
            computer_speech.called(self.scene, seat).casefold(): seat
            for seat in self.named
            if seat in self.computers
        }
        words = re.findall(r"\w+", self.typed.text.casefold())[:3]
        if not words or words[0] not in seats:
            return []
        return list(dict.fromkeys(seats[word] for word in words if word in seats))[:2]

    @property
    def is_in_den(self) -> bool:
        return self.seat in self.me.tonight.den_awake

    @property
    def has_person_in_den(self) -> bool:
        """Whether another person is awake in the den with the writer."""
        return any(s != self.seat and s not in self.computers for s in self.me.tonight.den_awake)

    @property
    def den_partner(self) -> Seat | None:
        """The computer that answers in the den: the one spoken to, or the first with a pick."""
        tonight = self.me.tonight
        awake = [seat for seat in (*tonight.pickers, *tonight.den_awake) if seat in self.computers]
        return self.addressee if self.addressee in awake else next(iter(awake), None)

    @property
    def owes_answer(self) -> bool:
        """Whether the writer has been asked whom they suspect, and has said nothing since."""
        asked = (said.line for said in self._since_own_line)
        return any(isinstance(line, Ask) and line.target == self.seat for line in asked)

    def last_line_of(self, speaker: Seat | None) -> Line | None:
        """Returns the speaker's opinion that the message quotes, or else their latest line."""
        own = [said.line for said in self.lines if said.seat == speaker]
        # Prefixes such as "Moose → Ann:" name no subject.
        quoted = " ".join(row.partition(": ")[2] for row in self.typed.quoted.splitlines())
        cited = [
            line
            for line in own
            if (about := opinion_of(line)) is not None
            and computer_speech.called(self.scene, about) in quoted
        ]
        return next(reversed(cited or own), None)

    @cached_property
    def lines(self) -> list[Said]:
        return list(unretracted(self.view.lines).values())

    @cached_property
    def computers(self) -> list[Seat]:
        return view_queries.computers(self.view)

    @cached_property
    def _since_own_line(self) -> list[Said]:
        """The lines since the writer's last, the latest first."""
        return list(takewhile(lambda said: said.seat != self.seat, reversed(self.lines)))

    @cached_property
    def _followed(self) -> Said | None:
        """The computer's line that the message most likely follows."""
        since = [said for said in self._since_own_line if said.seat in self.computers]
        answers = [said for said in reversed(since) if self._answers_writer(said)]
        turned = [said for said in since if getattr(said.line, "target", None) == self.seat]
        if self.is_unseen or self.is_only_person:
            return next(iter(turned + answers + since), None)
        # In a group, only an answer is sent as a new message. Other lines are just on the panel.
        return next(iter(answers), None) if self.typed.undisturbed else None

    def _answers_writer(self, said: Said) -> bool:
        answered = said.line.answers
        return answered is not None and self.view.lines[answered].seat == self.seat


def opinion_of(line: Line | None) -> Seat | None:
    """Returns the player of whom the line gives an opinion, if it gives one."""
    return line.target if isinstance(line, Accuse | Vouch | Report) else None
