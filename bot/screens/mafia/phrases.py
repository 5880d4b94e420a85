"""Short texts that several screens share. A `str` is plain text, and `Markup` is HTML."""

from collections.abc import Iterable, Mapping
from zlib import crc32

from markupsafe import Markup

from bot.screens.mafia import role_names, sides, view_queries
from bot.screens.scene import Scene
from bot.wording.texts import Texts, lines
from engine.game import Seat
from engine.mafia import decks
from engine.mafia.events import Checked, Compared, Finding, Learned
from engine.mafia.moves import Abstain, Ballot, Choice, Report, ReportPair, Sleep, Spare, Vote
from engine.mafia.options import HouseRules
from engine.mafia.role_parts import CRIMINALS
from engine.mafia.state import AT_NIGHT, VOTING, Stage, Tally
from engine.mafia.view import View

WORDINGS = 4


def head_count(scene: Scene, view: View) -> Markup:
    """Says how many players are left and, as far as the town knows, who its enemies are."""
    t, left, players = scene.t, view_queries.roles_left(view), len(view.in_game)
    if not view.deck:
        return t("mafia-day-census-secret", players=players)
    hidden = "-hidden" if len(left) > players else ""
    criminals = sum(role.side is CRIMINALS for role in left)
    loners = [role_names.short(t, role) for role in sides.loners(left)]
    count = t(f"mafia-day-census{hidden}", players=players, criminals=criminals)
    uncounted = sides.uncounted(t, "mafia-uncounted", left)
    if uncounted and not (hidden or criminals) and _has_unknown_enemy(view):
        count = t("mafia-day-census-turned", players=players)
        uncounted = sides.uncounted(t, "mafia-must-have-turned", left)
    parts = (
        count,
        uncounted,
        loners and t(f"mafia-day-loners{hidden}", roles=", ".join(loners), count=len(loners)),
    )
    return Markup(" ").join(part for part in parts if part)


def _has_unknown_enemy(view: View) -> bool:
    """Whether play goes on although no loner who can expel is left."""
    goes_on = view.stage is Stage.DISCUSSION or view.stage in (*VOTING, *AT_NIGHT)
    loners = sides.loners(view_queries.roles_left(view))
    has_hunter = any(ability.expels for role in loners for ability in role.card.abilities)
    return goes_on and not (view.ending or has_hunter)


def too_few_for_deck(t: Texts, options: Mapping[str, str]) -> Markup:
    """Says that the chosen deck needs more players, so that the box is played."""
    deck = t.plain(f"mafia-deck-called-{decks.chosen(options)}")
    return t("mafia-too-few-for-deck", deck=deck, fewest=decks.sizes(options).start)


def deadline(scene: Scene, key: str) -> Markup | None:
    """Returns the text `key` with the phase's deadline, or None if it has no time limit."""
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
    """Returns a ballot's label in a tally."""
    if isinstance(ballot, Vote):
        return scene.names[ballot.target]
    return scene.t.plain("mafia-tally-spare" if ballot == Spare() else "mafia-tally-abstain")


def ballot_cast(scene: Scene, ballot: Ballot) -> str:
    """Describes one player's ballot, for use in a sentence."""
    if isinstance(ballot, Vote):
        return scene.t.plain("mafia-ballot-vote", name=scene.names[ballot.target])
    return scene.t.plain("mafia-ballot-spare" if ballot == Spare() else "mafia-ballot-abstain")


def tally(scene: Scene, heads: Iterable[tuple[Ballot, int]]) -> str:
    return ", ".join(f"{ballot_name(scene, ballot)} — {count}" for ballot, count in heads)


def why_nobody(tally: Tally) -> str:
    """Returns why nobody was expelled: "spared", "tie" or "nobody" (there were no votes).

    A lone candidate's tie also counts as "spared", because the difference would reveal a double
    vote.
    """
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


def taken_along(scene: Scene, target: Seat | None) -> str:
    """Tells a player who was voted out whom they take along."""
    if target is None:
        return scene.t.plain("mafia-parted-alone")
    return scene.t.plain("mafia-parted-with", name=scene.names[target])


def ballot_accepted(scene: Scene, view: View, ballot: Ballot) -> str:
    key = "mafia-toast-voted-for-now" if view.house.changeable_votes else "mafia-toast-voted"
    return scene.t.plain(key, ballot=ballot_cast(scene, ballot))


def variant(scene: Scene, turn: int) -> int:
    """Returns which of a text's `WORDINGS` variants to use.

    They rotate with `turn`, from a start that depends only on the table's id, so they reveal no
    secret.
    """
    return (crc32(scene.table.encode()) + turn) % WORDINGS


def finding(scene: Scene, found: Finding) -> str:
    """Returns what a player learned at night, as a sentence."""
    say = scene.t.plain
    match found:
        case Checked(_, target, role, shared_by):
            side = say(f"mafia-plays-for-{role.side.name}")
            title = role_names.title(scene.t, role)
            text = say("mafia-found-role", name=scene.names[target], role=title, side=side)
            if shared_by is None:
                return text
            return say("mafia-found-shared", name=scene.names[shared_by], finding=text)
        case Compared(_, target, other, same_team):
            key = "mafia-found-same" if same_team else "mafia-found-different"
            return say(key, name=scene.names[target], other=scene.names[other])
        case Learned(_, text, about, subject, night):
            name = "" if subject is None else scene.names[subject]
            key = f"mafia-learned-{text}"
            return say(key, names=names(scene, about), count=len(about), name=name, night=night)
