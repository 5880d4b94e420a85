"""Mafia's achievements. They are worked out from a finished game, and so cannot affect one.

Their ids are stored with people's statistics, so an id must never change.
"""

from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from engine.game import Milestone, Seat
from engine.mafia.events import Checked, Compared, Deed, Learned
from engine.mafia.role_parts import CRIMINALS, TOWN, Effect, Exit, Expel, Side
from engine.mafia.roles import OFFICERS, Role
from engine.mafia.state import Feat, Player, State

LONG_GAME_DAYS = 6
NARROW_WIN_PLAYERS = 7
"""In a smaller game, the town often wins with only two players left."""


class Played(NamedTuple):
    """One player's part in a finished game."""

    state: State
    seat: Seat
    won: bool

    @property
    def player(self) -> Player:
        return self.state.players[self.seat]

    @property
    def lasted(self) -> bool:
        """They won, and were still in the game at its end."""
        return self.won and not self.player.out

    def is_on(self, side: Side) -> bool:
        return self.player.role.side is side

    def members(self, side: Side) -> list[Player]:
        return [player for player in self.state.players if player.role.side is side]

    def deeds(self, ability: str, effect: str = Effect.DONE) -> Iterator[Deed]:
        """Yields their own uses of the ability that had this result."""
        wanted = self.seat, ability, effect
        return (d for d in self.state.deeds if (d.actor, d.ability, d.effect) == wanted)

    def checks(self) -> Iterator[Checked]:
        """Yields the results of their own checks, as they were told them."""
        for found in self.state.all_findings:
            if isinstance(found, Checked) and found.seat == self.seat and found.shared_by is None:
                yield found

    def was_hostile(self, seat: Seat, night: int) -> bool:
        """Whether that player was an enemy of the town on that night."""
        if self.state.players[seat].dealt.side.hostile:
            return True
        turned = (d.night for d in self.state.deeds if (d.effect, d.targets) == ("turned", (seat,)))
        return self.state.role(seat).side.hostile and next(turned, night) < night


def _forfeited(player: Player) -> bool:
    return player.out is not None and player.out.forfeits


def _noted(feat: Feat) -> Callable[[Played], bool]:
    return lambda game: feat in game.player.feats


def _won_as(role: str) -> Callable[[Played], bool]:
    return lambda game: game.won and game.player.dealt == role


# Any role


def _bloodhound(game: Played) -> bool:
    return game.is_on(TOWN) and game.player.catches >= 2


def _flawless(game: Played) -> bool:
    gang, town = game.members(CRIMINALS), game.members(TOWN)
    if not (game.won and game.is_on(TOWN) and game.player.catches and len(gang) > 1):
        return False
    return not any(map(_forfeited, gang)) and all(each.out is not Exit.VOTE for each in town)


def _by_a_whisker(game: Played) -> bool:
    players = game.state.players
    left = len(game.state.in_game) + sum(map(_forfeited, players))
    return game.lasted and game.is_on(TOWN) and left <= 2 and len(players) >= NARROW_WIN_PLAYERS


def _last_laugh(game: Played) -> bool:
    first_night = (deed for deed in game.state.deeds if deed.night == 1)
    return game.won and any(_expels(deed, game.seat) for deed in first_night)


def _expels(deed: Deed, seat: Seat) -> bool:
    return (deed.ability, deed.targets, deed.effect) == (Expel.name, (seat,), Effect.DONE)


def _long_haul(game: Played) -> bool:
    return game.lasted and game.state.house.day_number(game.state.day) >= LONG_GAME_DAYS


def _last_bandit(game: Played) -> bool:
    gang = game.members(CRIMINALS)
    caught = [each for each in gang if each.out and not _forfeited(each)]
    return game.lasted and game.is_on(CRIMINALS) and len(caught) == len(gang) - 1 > 0


def _clean_getaway(game: Played) -> bool:
    gang = game.members(CRIMINALS)
    return game.won and game.is_on(CRIMINALS) and len(gang) > 1 and not any(p.out for p in gang)


def _off_the_hook(game: Played) -> bool:
    checks = (found for found in game.state.all_findings if isinstance(found, Checked))
    exposed = (check for check in checks if check.role.side is CRIMINALS)
    return game.lasted and any(check.target == game.seat for check in exposed)


# The printed roles


def _thick_file(game: Played) -> bool:
    found = {check.target for check in game.checks() if check.role.side is CRIMINALS}
    return game.player.dealt in OFFICERS and len(found) >= 2


def _paws_up(game: Played) -> bool:
    return game.won and any(game.deeds("check", Effect.ARREST))


def _night_patrol(game: Played) -> bool:
    hits = [game.was_hostile(deed.targets[0], deed.night) for deed in game.deeds(Expel.name)]
    return game.player.dealt in OFFICERS and bool(hits) and all(hits)


def _slow_and_sure(game: Played) -> bool:
    own = (f for f in game.state.all_findings if isinstance(f, Compared) and f.seat == game.seat)
    return len({(found.target, found.other) for found in own if not found.same_team}) >= 2


def _sly_fox(game: Played) -> bool:
    return game.lasted and game.player.role.card.undercover


def _big_favour(game: Played) -> bool:
    return any(game.state.role(deed.targets[0]) in OFFICERS for deed in game.deeds("bar"))


# The guests


def _eyewitness(game: Played) -> bool:
    for seen in game.state.all_findings:
        if isinstance(seen, Learned) and (seen.seat, seen.text) == (game.seat, "visitors"):
            tonight = (deed for deed in game.state.deeds if deed.night == seen.night)
            expelled = seen.subject is not None and any(_expels(d, seen.subject) for d in tonight)
            if expelled and any(game.was_hostile(seat, seen.night) for seat in seen.about):
                return True
    return False


def _broad_back(game: Played) -> bool:
    stopped = {(deed.night, deed.targets) for deed in game.state.deeds if deed.effect == "shielded"}
    return game.won and any((d.night, d.targets) in stopped for d in game.deeds("shield"))


def _first_case(game: Played) -> bool:
    officer = game.state.known_to(game.seat)
    if officer is None or _forfeited(game.state.players[officer]):
        return False
    return any(check.role.side is CRIMINALS for check in game.checks())


def _nine_lives(game: Played) -> bool:
    escapes = (deed for deed in game.state.deeds if deed.effect == "luck")
    return game.lasted and any(deed.targets == (game.seat,) for deed in escapes)


def _new_colours(game: Played) -> bool:
    return game.won and game.player.was is not None


def _birds_eye(game: Played) -> bool:
    return game.is_on(CRIMINALS) and any(check.role in OFFICERS for check in game.checks())


def _night_owl(game: Played) -> bool:
    held = {deed.night: deed.targets[0] for deed in game.deeds("hold")}
    return any(
        (deed.ability, deed.effect) == (Expel.name, "held")
        and deed.night in held
        and game.was_hostile(held[deed.night], deed.night)
        for deed in game.state.deeds
    )


def _parting_gift(game: Played) -> bool:
    taken = (player for player in game.state.players if player.out is Exit.TAKEN)
    return game.player.role.card.takes_along and any(each.role.side.hostile for each in taken)


def _perfect_alibi(game: Played) -> bool:
    covered = {(deed.night, deed.targets) for deed in game.deeds("cover")}
    return any(
        (deed.ability, deed.effect) == ("check", Effect.DONE)
        and (deed.night, deed.targets) in covered
        and game.was_hostile(deed.targets[0], deed.night)
        for deed in game.state.deeds
    )


IN_ONE_GAME: Mapping[str, Callable[[Played], bool]] = {
    "bloodhound": _bloodhound,
    "flawless": _flawless,
    "by_a_whisker": _by_a_whisker,
    "last_laugh": _last_laugh,
    "long_haul": _long_haul,
    "last_bandit": _last_bandit,
    "clean_getaway": _clean_getaway,
    "off_the_hook": _off_the_hook,
    "fox_hunt": _noted(Feat.FOX_HUNT),
    "hot_trail": _noted(Feat.HOT_TRAIL),
    "thick_file": _thick_file,
    "paws_up": _paws_up,
    "night_patrol": _night_patrol,
    "tipped_scales": _noted(Feat.TIPPED_SCALES),
    "guardian": _noted(Feat.GUARDIAN),
    "slow_and_sure": _slow_and_sure,
    "sly_fox": _sly_fox,
    "big_favour": _big_favour,
    "eyewitness": _eyewitness,
    "broad_back": _broad_back,
    "first_case": _first_case,
    "nine_lives": _nine_lives,
    "new_colours": _new_colours,
    "birds_eye": _birds_eye,
    "night_owl": _night_owl,
    "curtain_call": _won_as("peacock"),
    "parting_gift": _parting_gift,
    "perfect_alibi": _perfect_alibi,
    "top_cat": _won_as("tiger"),
}

_GUESTS = tuple(role.value for role in Role if not role.is_printed)
MILESTONES: Mapping[str, Milestone] = {
    "regular": Milestone(10, "games"),
    "hat_trick": Milestone(3, "streak"),
    "kingpin": Milestone(10, "wins", team=CRIMINALS.name),
    "pillar": Milestone(25, "wins", team=TOWN.name),
    "many_faces": Milestone(10, "roles_won"),
    "full_precinct": Milestone(4, "roles_won", roles=tuple(role.value for role in OFFICERS)),
    "guest_book": Milestone(8, "roles_played", roles=_GUESTS),
    "centenary": Milestone(100, "games"),
}


def earned(state: State, seat: Seat, won: bool) -> tuple[str, ...]:
    """Returns the achievements that the player has earned in this finished game."""
    game = Played(state, seat, won)
    return tuple(name for name, is_earned in IN_ONE_GAME.items() if is_earned(game))
