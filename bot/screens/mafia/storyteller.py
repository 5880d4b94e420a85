"""Chooses the pools from which the mayor speaks, by what the whole town knows.

It also has each computer player's line phrased, as it is said.

The public view reveals every role in the game's last step. So a leaver's role is taken from the
event, and the view's roles are read only while the game goes on, or for the result.
"""

from collections import Counter
from collections.abc import Sequence
from typing import TypeAlias
from zlib import crc32

from msgspec.structs import replace

from bot.screens.mafia import mayor_lines, phrases, sides, view_queries
from bot.screens.mafia.talk import speech_choice
from bot.screens.scene import Scene
from bot.screens.story import Story
from engine.game import Seat
from engine.mafia.events import (
    Counted,
    Dawn,
    Ended,
    Event,
    NightFell,
    Opened,
    Out,
    Said,
    VoteOpened,
)
from engine.mafia.moves import Abstain
from engine.mafia.role_parts import Exit
from engine.mafia.state import Stage
from engine.mafia.view import View

Line: TypeAlias = tuple[str, Seat | None]
"""A pool, and the player whom its line is about."""

MOST_LINES = 2
EVENING = 5
"""A pool of optional remarks is used slowly enough to last this many games."""
LAST_STAND, COMEBACK = "last-stand", "comeback"
LEAST_LANDSLIDE = 4


class MafiaStoryteller:
    occasions: tuple[type, ...] = (Opened, NightFell, Dawn, Counted, Out, Ended, Said)

    def advance(self, story: Story, view: View, events: Sequence[Event]) -> Story:
        if spoken := sum(isinstance(event, Said) for event in events):
            new = range(len(view.lines))[-spoken:]
            speech = speech_choice.with_lines(story.speech, view, new, story.seed)
            story = replace(story, speech=speech)
        if has_news(events):
            heard = view_queries.is_narrated(view, events)
            story = story.saying(mayor_lines.NEWS, _news(story, view, events) if heard else ())
        for event in events:
            match event:
                case Opened(deck):
                    pool = "opening-gang" if sides.has_gang(deck) else "opening"
                    story = story.saying(mayor_lines.OPENING, _first(story, pool))
                case NightFell() if not view_queries.only_computers_left(view):
                    story = story.saying(mayor_lines.NIGHT, _first(story, "night"))
                case Ended():
                    story = story.saying(mayor_lines.RESULT, _result(story, view))
        return story

    def parting_writers(self, view: View) -> Sequence[Seat]:
        return view.speakers if view.stage is Stage.MORNING_WORDS else ()


def has_news(events: Sequence[Event]) -> bool:
    """Whether the step has a dawn, a count or an expulsion. Walking out gets no comment."""
    has_outs = bool(view_queries.expelled(events))
    return has_outs or any(isinstance(event, Dawn | Counted) for event in events)


def _news(story: Story, view: View, events: Sequence[Event]) -> list[Line]:
    outs = view_queries.expelled(events)
    dawn = next((event for event in events if isinstance(event, Dawn)), None)
    turn = _turning_point(story, view, outs, is_morning=dawn is not None)
    if len(outs) > 1:
        return [*_several(story, outs, room=MOST_LINES - len(turn)), *turn]
    if outs:
        main = _leaving(story, outs[0])
    else:
        main = _first(story, "quiet") if dawn else _undecided(story, view, events)
    if dawn and dawn.all_arrested:
        return [*main, *(turn or _aside(story, "arrest"))]
    if outs and outs[0].exit is Exit.VOTE:
        return [*main, *(turn or _margin(story, view))]
    return [*main, *turn]


def _first(story: Story, *pools: str, seat: Seat | None = None) -> list[Line]:
    """Returns a line from the first of these pools that this game has not used up, if any."""
    return [(pool, seat) for pool in pools if story.used.get(pool, 0) < mayor_lines.size(pool)][:1]


def _aside(story: Story, pool: str) -> list[Line]:
    """Like `_first`, for a remark that he can do without, and so makes only now and then."""
    return [(pool, None)] if story.used.get(pool, 0) * EVENING < mayor_lines.size(pool) else []


def _leaving(story: Story, out: Out) -> list[Line]:
    role = out.role or "hidden"
    changed = [f"left-{out.was}-changed"] if out.was else []
    voted = [f"voted-{role}"] if out.exit is Exit.VOTE else []
    return _first(story, *changed, *voted, f"left-{role}", "left-anyone", seat=out.seat)


def _several(story: Story, outs: Sequence[Out], room: int) -> list[Line]:
    """Speaks of the roles that a deck has only one of, then of the number, then of the others."""
    unique = [out for out in outs if out.role and not (out.was or out.role).repeats]
    said = _aside(story, "several") if len(unique) < room else []
    for out in (*unique, *(out for out in outs if out not in unique)):
        if len(said) < room:
            said += _leaving(story.saying(mayor_lines.NEWS, said), out)
    return said


def _undecided(story: Story, view: View, events: Sequence[Event]) -> list[Line]:
    """Comments on a count that expelled nobody, unless it was cut short or awaits confirmation."""
    if view.ending or any(isinstance(e, Out) and e.exit is Exit.LEFT for e in events):
        return []
    if again := next((event for event in events if isinstance(event, VoteOpened)), None):
        return _aside(story, "runoff") if again.runoff else []
    return _first(story, f"stay-{phrases.why_nobody(view.tally)}", "stay")


def _margin(story: Story, view: View) -> list[Line]:
    """Comments on the numbers that are shown with a verdict, if they are close or one-sided."""
    tally = view.tally
    first, second, *_ = [count for ballot, count in tally.heads if ballot != Abstain()] + [0, 0]
    if tally.led_in_secret:
        return []
    if second and first - second <= 1:
        return _aside(story, "close")
    # The one who is expelled cannot be among them, so the town is counted without that player.
    overwhelming = first >= max(LEAST_LANDSLIDE, len(view.in_game) * 3 / 4)
    return _aside(story, "landslide") if overwhelming else []


def _turning_point(story: Story, view: View, outs: Sequence[Out], is_morning: bool) -> list[Line]:
    """Marks the town's last stand, and the first enemy to go after it. Each comes once a game."""
    if view.ending or COMEBACK in story.used:
        return []
    if LAST_STAND not in story.used:
        return _first(story, LAST_STAND) if is_morning and _is_last_stand(view) else []
    only_enemies = all(out.role and out.role.side.hostile for out in outs)
    return _first(story, COMEBACK) if outs and only_enemies else []


def _is_last_stand(view: View) -> bool:
    """Whether, as far as the town can count, one wrong vote and one night could lose the game."""
    counted = () if view.house.hidden_roles else view_queries.roles_left(view)
    hostile = Counter(role.side for role in counted if role.side.hostile)
    # While the game goes on there is an enemy. Two hostile sides must first beat each other.
    enemies = hostile.total() if len(hostile) == 1 else 1
    return len(view.in_game) - 2 <= 2 * enemies


def _result(story: Story, view: View) -> list[Line]:
    """Chooses by how the side won. The result lists every role, so nothing is secret here."""
    if not (view.ending and view.ending.is_victory):
        return [] if view.winners else _first(story, "no-winner")
    pool = f"won-{view.ending}"
    exits = [
        each.out for each in view.residents if each.role and each.role.side.name == view.ending
    ]
    manner = []
    if not any(each.out and each.out.forfeits for each in view.residents):
        if len(exits) > 1 and exits.count(None) == len(exits):
            manner.append(f"{pool}-flawless")
        if len(exits) > 1 and exits.count(None) == 1:
            manner.append(f"{pool}-alone")
        if LAST_STAND in story.used:
            manner.append(f"{pool}-comeback")
    return _first(story, *manner, pool)


def with_result(scene: Scene, view: View) -> Scene:
    """Returns the scene with a line for the result, for a game whose story was not followed."""
    story = Story(crc32(scene.table.encode()))
    return replace(scene, story=story.saying(mayor_lines.RESULT, _result(story, view)))
