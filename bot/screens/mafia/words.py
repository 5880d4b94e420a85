"""Small pieces that several screens share. Strings here are plain; `Markup` is HTML."""

from collections import Counter
from collections.abc import Iterable
from zlib import crc32

from markupsafe import Markup

from bot.screens.scene import Scene
from bot.telegram.messages import Button, Keyboard
from bot.wording.texts import Texts, lines
from engine.game import PUBLIC, Seat
from engine.mafia.moves import Abstain, Ballot, Choice, Report, ReportPair, Sleep, Spare, Vote
from engine.mafia.options import HouseRules
from engine.mafia.roles import CRIMINALS, Ability, Role
from engine.mafia.state import Tally
from engine.mafia.view import View

WORDINGS = 4
LABEL_ROOM = {2: 16, 3: 10, 4: 7}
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
    """The deck, less the roles that have been shown to go out."""
    shown = Counter(resident.role for resident in view.residents if resident.out and resident.role)
    return list((Counter(view.deck) - shown).elements())


def people(view: View) -> list[Seat]:
    return [seat for seat, resident in enumerate(view.residents) if not resident.computer]


def reader(scene: Scene, view: View) -> Seat | None:
    """The one person who sees this panel, who is offered only what they may do."""
    if scene.viewer is not PUBLIC:
        return scene.viewer
    return people(view)[0] if scene.venue.has_one_reader else scene.reader


def deserted(view: View) -> bool:
    """Only computer players are left, so the rest is played out at once."""
    return all(view.residents[seat].computer for seat in view.in_game)


def private_panel_link(scene: Scene) -> tuple[Button, ...]:
    """On the group's panel, for the same keys in private."""
    if scene.viewer is not PUBLIC or not scene.venue.has_group_chat or not scene.private_panel_url:
        return ()
    return (Button(scene.t.plain("mafia-button-booth"), url=scene.private_panel_url),)


def way_back(scene: Scene) -> Keyboard:
    url = scene.group_url if scene.venue.has_group_chat else None
    return link(scene.t.plain("mafia-button-to-group"), url)


def census(scene: Scene, view: View) -> Markup:
    criminals = sum(role in CRIMINALS for role in roles_left(view))
    unsure = len(roles_left(view)) > len(view.in_game)
    key = "mafia-day-census-hidden" if unsure else "mafia-day-census"
    return scene.t(key, players=len(view.in_game), criminals=criminals)


def due(scene: Scene, key: str) -> Markup | None:
    """When the phase ends, if it has a clock."""
    return scene.t(key, due=scene.due()) if scene.seconds else None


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


def why_nobody(tally: Tally) -> str:
    """From the heads alone: to tell a lone candidate's tie from a defeat would betray a weight."""
    cast = {ballot for ballot, _ in tally.heads} - {Abstain()}
    if Spare() in cast:
        return "spared"
    return "tie" if cast else "nobody"


def choice_made(scene: Scene, choice: Choice) -> str:
    if isinstance(choice, Sleep):
        return scene.t.plain("mafia-choice-none")
    return scene.t.plain(f"mafia-choice-{choice.ability}", names=names(scene, choice.targets))


def finding_kind(line: Report | ReportPair) -> str:
    if isinstance(line, Report):
        return "guilty" if line.criminal else "clear"
    return "same" if line.same_team else "different"


def pick_made(scene: Scene, target: Seat | None) -> str:
    return scene.t.plain("mafia-pick-nobody") if target is None else scene.names[target]


def wording(scene: Scene, turn: int) -> int:
    """Which of a text's wordings to use: they take turns, starting anywhere, on no secret."""
    return (crc32(scene.table.encode()) + turn) % WORDINGS


def pack(buttons: Iterable[Button], most: int = 3) -> Keyboard:
    """Up to so many to a row, as far as the longest label in it stays readable."""
    packed: list[tuple[Button, ...]] = []
    for button in buttons:
        row = (*packed[-1], button) if packed else ()
        if 0 < len(row) <= most and max(len(each.text) for each in row) <= LABEL_ROOM[len(row)]:
            packed[-1] = row
        else:
            packed.append((button,))
    return tuple(packed)


def link(label: str, url: str | None) -> Keyboard:
    return ((Button(label, url=url),),) if url else ()
