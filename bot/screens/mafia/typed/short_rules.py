"""Short answers to common questions about the rules, under this table's house rules.

`mafia-topics` has the words that find each question.
"""

from markupsafe import Markup
from msgspec.structs import asdict

from bot.screens.listener import Place, Response
from bot.screens.mafia import role_names
from bot.screens.mafia.typed import guidance
from bot.screens.mafia.typed.addressing import Conversation
from engine.mafia.moves import Move
from engine.mafia.options import OFF, ON
from engine.mafia.role_parts import Ability, Chooser
from engine.mafia.roles import Role
from engine.mafia.state import VOTING

_USER, _OTHER = 0, 1
"""Seats of an imagined game, in which an ability is asked what it allows."""


def answer(c: Conversation, role: Role | None, question: str) -> Response[Move] | None:
    """Returns the answer, or None if a page answers better. `role` is the one asked about."""
    may_check = any(c.me.role.abilities[name].finds for name in c.me.tonight.targets)
    if question == "check" and may_check and c.is_unseen:
        return Response(text=guidance.what_to_do(c))
    if question == "tell":
        question = "reveal"
    if question == "self" and role is None and c.view.stage in VOTING:
        question = "self-vote"
    if question in ("self", "repeat"):
        # A group must not learn the asker's role from the answer.
        subject = role or (None if c.typed.place is Place.ALOUD else c.me.role)
        return Response(text=_of_ability(c, subject, question)) if subject else None
    if role and question not in ("parity", "reveal"):
        return None
    t, view = c.scene.t, c.view
    undercover = any(each.card.undercover for each in view.deck or view.pool)
    # The view tells whether a lone candidate may be spared only while there is one.
    sparing = view.house.sparing or view.may_spare
    facts = asdict(view.house) | {"sparing": sparing, "undercover": undercover}
    wording = {fact: ON if on else OFF for fact, on in facts.items()}
    return Response(text=t(f"mafia-short-rule-{question}", **wording))


def on_telling(c: Conversation, question: str) -> Response[Move] | None:
    """Answers only whether to tell one's role, which is read as a question about that role."""
    return answer(c, None, question) if question == "tell" else None


def _of_ability(c: Conversation, role: Role, question: str) -> Markup:
    """Says whether the role may choose itself, or the same player on two nights running."""
    t, abilities = c.scene.t, role.card.abilities
    allows = _allows_self if question == "self" else _allows_repeat
    if abilities:
        verdict = "yes" if any(allows(role, each) for each in abilities) else "no"
    elif role.in_den:
        verdict = "no" if question == "self" else "yes"
    else:
        return t("mafia-short-rule-no-ability", role=role_names.title(t, role))
    return t(f"mafia-short-rule-{question}-{verdict}", role=role_names.title(t, role))


def _allows_self(role: Role, ability: Ability) -> bool:
    return ability.may_target(_chooser(role), _USER)


def _allows_repeat(role: Role, ability: Ability) -> bool:
    first, again = _chooser(role), _chooser(role)._replace(last_targets=(_OTHER,))
    return ability.may_target(again, _OTHER) == ability.may_target(first, _OTHER)


def _chooser(role: Role) -> Chooser:
    return Chooser(_USER, (_USER,) if role.in_den else (), (), succeeds=True)
