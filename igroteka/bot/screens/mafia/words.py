"""Small pieces that several screens share. Strings here are plain; `Markup` is HTML."""

from collections import Counter
from collections.abc import Iterable
from zlib import crc32

from markupsafe import Markup

from igroteka.bot.messages import Button, Keyboard
from igroteka.bot.screens.scene import Scene
from igroteka.bot.texts import Texts, lines
from igroteka.engine.game import Seat
from igroteka.engine.mafia.moves import Ballot, Choice, Sleep, Spare, Vote
from igroteka.engine.mafia.options import HouseRules
from igroteka.engine.mafia.roles import Ability, Role
from igroteka.engine.mafia.view import View

WORDINGS = 4
LABEL_ROOM = {2: 16, 3: 10}
"""The characters that fit a button on a narrow phone, by the number of buttons in its row."""

ROLE_ICONS = {
    Role.CITIZEN: "🏠",
    Role.JUDY: "🐰",
    Role.BOGO: "🐃",
    Role.CLAWHAUSER: "🐆",
    Role.MCHORN: "🦏",
    Role.FLASH: "🦥",
    Role.BELLWETHER: "🐑",
    Role.NICK: "🦊",
    Role.YAX: "🐂",
    Role.BANDIT: "🐺",
    Role.MR_BIG: "🎩",
}
ABILITY_ICONS = {
    Ability.CHECK: "🔍",
    Ability.EXPEL: "🚪",
    Ability.COMPARE: "👥",
    Ability.LEAD: "🔔",
    Ability.PROTECT: "🛡",
    Ability.BAR: "🤐",
}


def role_name(t: Texts, role: Role) -> str:
    return t.plain(f"mafia-role-{role}")


def short_role(t: Texts, role: Role) -> str:
    return t.plain(f"mafia-short-{role}")


def role_title(t: Texts, role: Role) -> str:
    return f"{ROLE_ICONS[role]} {role_name(t, role)}"


def role_counts(t: Texts, roles: Iterable[Role]) -> list[str]:
    counts = Counter(roles)
    return [
        role_title(t, r) + (f" × {counts[r]}" if counts[r] > 1 else "") for r in Role if counts[r]
    ]


def roles_left(view: View) -> list[Role]:
    """Anyone can work this out, as the deck is announced and so is each role that goes out."""
    shown = Counter(resident.role for resident in view.residents if resident.out and resident.role)
    return list((Counter(view.deck) - shown).elements())


def house_rules(t: Texts, house: HouseRules) -> Markup | None:
    if not house.in_force:
        return None
    return lines(t("mafia-house"), *(t(f"mafia-house-{rule}") for rule in house.in_force))


def names(scene: Scene, seats: Iterable[Seat]) -> str:
    return ", ".join(scene.names[seat] for seat in seats)


def mentions(scene: Scene, seats: Iterable[Seat]) -> Markup:
    return Markup(", ").join(map(scene.mention, seats))


def ballot_name(scene: Scene, ballot: Ballot) -> str:
    """A line of the ballot paper."""
    if isinstance(ballot, Vote):
        return scene.names[ballot.target]
    return scene.t.plain("mafia-tally-spare" if ballot == Spare() else "mafia-tally-abstain")


def ballot_cast(scene: Scene, ballot: Ballot) -> str:
    """One player's vote."""
    if isinstance(ballot, Vote):
        return scene.t.plain("mafia-ballot-vote", name=scene.names[ballot.target])
    return scene.t.plain("mafia-ballot-spare" if ballot == Spare() else "mafia-ballot-abstain")


def tally(scene: Scene, heads: Iterable[tuple[Ballot, int]]) -> str:
    return ", ".join(f"{ballot_name(scene, ballot)} — {count}" for ballot, count in heads)


def choice_made(scene: Scene, choice: Choice) -> str:
    if isinstance(choice, Sleep):
        return scene.t.plain("mafia-choice-none")
    return scene.t.plain(f"mafia-choice-{choice.ability}", names=names(scene, choice.targets))


def pick_made(scene: Scene, target: Seat | None) -> str:
    return scene.t.plain("mafia-pick-nobody") if target is None else scene.names[target]


def wording(scene: Scene, turn: int) -> int:
    """Which of a text's wordings to use: they take turns, starting anywhere, on no secret."""
    return (crc32(scene.table.encode()) + turn) % WORDINGS


def pack(buttons: Iterable[Button]) -> Keyboard:
    """Up to three to a row, as far as the longest label in it stays readable."""
    packed: list[tuple[Button, ...]] = []
    for button in buttons:
        row = (*packed[-1], button) if packed else ()
        if row and max(len(each.text) for each in row) <= LABEL_ROOM.get(len(row), 0):
            packed[-1] = row
        else:
            packed.append((button,))
    return tuple(packed)


def link(label: str, url: str | None) -> Keyboard:
    return ((Button(label, url=url),),) if url else ()
