"""The night: one unchanging panel in the group, and a prompt for each player."""

from collections.abc import Sequence
from itertools import zip_longest

from markupsafe import Markup
from msgspec.structs import replace

from bot.screens.mafia import words
from bot.screens.scene import Scene
from bot.telegram.messages import Button, Keyboard, Message
from bot.wording.texts import lines, paragraphs
from engine.game import Seat
from engine.mafia import den
from engine.mafia.events import Chose, Event, Picked
from engine.mafia.moves import Act, Sleep
from engine.mafia.roles import Ability
from engine.mafia.view import Secrets, View

CHOSEN = "✅"


def curfew(scene: Scene, view: View) -> Message:
    t = scene.t
    lullaby = t("mafia-night-falls", wording=words.wording(scene, view.day))
    if not scene.venue.has_group_chat:
        return Message(lullaby)  # the prompt is in the same chat
    text = paragraphs(
        lines(t("mafia-night", night=view.day), lullaby),
        lines(
            t("mafia-night-curfew" if scene.pace.has_curfew else "mafia-night-slow"),
            words.due(scene, "mafia-night-due"),
        ),
    )
    return Message(text, words.link(t.plain("mafia-button-to-bot"), scene.bot_url))


def prompt(scene: Scene, view: View, me: Secrets) -> Message:
    t = scene.t
    if _only_sleeps(me) and me.choice:
        return _asleep(scene, view)
    text = paragraphs(
        _title(scene, view, me),
        t("mafia-prompt-sleep") if _only_sleeps(me) else None,
        _den(scene, view, me) if me.den else None,
        lines(t(f"mafia-prompt-{me.role}"), _choice(scene, me)) if _abilities(me) else None,
        _still_needed(scene, view, me),
        lines(
            t("mafia-prompt-may-change") if _abilities(me) or _picks(view, me) else None,
            words.due(scene, "mafia-night-due"),
        ),
    )
    return Message(
        text, (*_targets(scene, view, me), *_passes(scene, view, me), *words.way_back(scene))
    )


def closed(scene: Scene, view: View, me: Secrets, events: Sequence[Event]) -> Message | None:
    """The choice as it stood, counting the tap that ended the night."""
    for event in events:
        if isinstance(event, Chose):
            me = replace(me, choice=event.choice)
        elif isinstance(event, Picked):
            me = replace(me, picks=(*me.picks, event))
    if _only_sleeps(me):
        return _asleep(scene, view) if me.choice else None
    record = lines(
        _picks_made(scene, view, me) if me.picks else None,
        _choice(scene, me) if _abilities(me) and me.choice else None,
    )
    title = scene.t("mafia-night" if me.unmasked is None else "mafia-second-pick", night=view.day)
    return Message(lines(title, record), words.way_back(scene)) if record else None


def _asleep(scene: Scene, view: View) -> Message:
    """The same open and closed, which spares most of the table an edit at dawn."""
    t = scene.t
    return Message(
        lines(t("mafia-night", night=view.day), t("mafia-asleep")), words.way_back(scene)
    )


def _only_sleeps(me: Secrets) -> bool:
    return not me.den and not me.abilities


def _abilities(me: Secrets) -> tuple[Ability, ...]:
    """They are frozen during the second pick."""
    return me.abilities if me.unmasked is None else ()


def _picks(view: View, me: Secrets) -> bool:
    return bool(me.den) and not view.residents[me.seat].arrested


def _awake(view: View, me: Secrets) -> list[Seat]:
    return [seat for seat in me.den if seat in view.in_game and seat != me.unmasked]


def _pickers(view: View, me: Secrets) -> list[Seat]:
    return [seat for seat in _awake(view, me) if not view.residents[seat].arrested]


def _title(scene: Scene, view: View, me: Secrets) -> Markup:
    if me.unmasked is None:
        return scene.t("mafia-night", night=view.day)
    return lines(
        scene.t("mafia-second-pick", night=view.day),
        scene.t("mafia-prompt-unmasked", name=scene.name(me.unmasked)),
    )


def _den(scene: Scene, view: View, me: Secrets) -> Markup:
    t = scene.t
    mates = [seat for seat in _awake(view, me) if seat != me.seat]
    if not _picks(view, me):
        task = t("mafia-prompt-arrested")
    else:
        task = t("mafia-prompt-den" if mates else "mafia-prompt-den-alone")
    heard = any(not view.residents[seat].computer for seat in mates)
    return lines(
        task,
        _picks_made(scene, view, me),
        t("mafia-prompt-relay") if heard and scene.pace.talk_is_typed else None,
    )


def _picks_made(scene: Scene, view: View, me: Secrets) -> Markup:
    made = {picked.seat: words.pick_made(scene, picked.target) for picked in me.picks}
    return lines(*(f"• {scene.names[s]} → {made.get(s, '…')}" for s in _pickers(view, me)))


def _still_needed(scene: Scene, view: View, me: Secrets) -> Markup | None:
    """For someone who has tapped something, and may wonder why the night goes on."""
    if (first := _first_of_pair(scene, view, me)) is not None:
        return scene.t("mafia-prompt-second-name", name=scene.name(first))
    if not _picks(view, me):
        return None
    pickers, answered = _pickers(view, me), {picked.seat for picked in me.picks}
    if _abilities(me) and (me.seat in answered) != (me.choice is not None):
        return scene.t("mafia-prompt-needs-pick" if me.choice else "mafia-prompt-needs-choice")
    split = answered >= set(pickers) and not den.agreed(me.picks, _awake(view, me), pickers)
    return scene.t("mafia-prompt-split") if split and scene.untimed else None


def _first_of_pair(scene: Scene, view: View, me: Secrets) -> Seat | None:
    """Whom Flash has tapped, while he has yet to tap a second player."""
    drafted = (seat for seat in view.in_game if str(seat) == scene.draft)
    return next(drafted, None) if Ability.COMPARE in _abilities(me) else None


def _choice(scene: Scene, me: Secrets) -> Markup | None:
    if me.choice is None:
        return None
    return scene.t("mafia-prompt-choice", choice=words.choice_made(scene, me.choice))


def _targets(scene: Scene, view: View, me: Secrets) -> Keyboard:
    """Two things that can be done get a column each, or a block each if the names are long."""
    blocks = [_aimed(scene, view, me, ability) for ability in _abilities(me)]
    if _picks(view, me):
        blocks.insert(0, _victims(scene, view, me))
    room = words.LABEL_ROOM[2]
    if len(blocks) == 2 and all(len(b.text) <= room for block in blocks for b in block):
        return tuple(tuple(filter(None, row)) for row in zip_longest(*blocks))
    return tuple(row for block in blocks for row in words.pack(block))


def _victims(scene: Scene, view: View, me: Secrets) -> list[Button]:
    icon = words.ABILITY_ICONS[Ability.EXPEL]
    return [
        _option(scene, icon, scene.names[seat], f"pick_{seat}", Picked(me.seat, seat) in me.picks)
        for seat in view.in_game
        if seat not in (me.seat, me.unmasked)
    ]


def _aimed(scene: Scene, view: View, me: Secrets, ability: Ability) -> list[Button]:
    act, icon = me.choice, words.ABILITY_ICONS[ability]
    chosen = act.targets if isinstance(act, Act) and act.ability is ability else ()
    if (first := _first_of_pair(scene, view, me)) is not None:
        chosen = (first,)
    seats = [seat for seat in view.in_game if seat != me.seat]
    if ability is Ability.BAR:
        seats.append(me.seat)  # last, as it has no neighbour in the other column
    return [
        _option(scene, icon, scene.names[seat], f"{ability}_{seat}", seat in chosen)
        for seat in seats
    ]


def _passes(scene: Scene, view: View, me: Secrets) -> Keyboard:
    label, buttons = scene.t.plain, []
    if _picks(view, me):
        chosen = Picked(me.seat, None) in me.picks
        buttons.append(_option(scene, "🕊", label("mafia-button-pick-nobody"), "nobody", chosen))
    if me.unmasked is None and (me.abilities or not _picks(view, me)):
        key = "bar-nobody" if Ability.BAR in me.abilities else "skip" if me.abilities else "sleep"
        chosen = me.choice == Sleep() and _first_of_pair(scene, view, me) is None
        buttons.append(_option(scene, "😴", label(f"mafia-button-{key}"), "sleep", chosen))
    return tuple((button,) for button in buttons)


def _option(scene: Scene, icon: str, label: str, action: str, chosen: bool) -> Button:
    return scene.button(
        f"{CHOSEN if chosen else icon} {label}", action, "success" if chosen else None
    )
