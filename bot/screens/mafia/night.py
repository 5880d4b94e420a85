"""The night's panels: an unchanging one in the group, and a private prompt for each player."""

from collections.abc import Sequence
from itertools import zip_longest

from markupsafe import Markup
from msgspec.structs import replace

from bot.screens.mafia import keyboards, mayor_lines, phrases, role_names
from bot.screens.mafia.pictures.specs import Nightfall
from bot.screens.scene import Scene
from bot.telegram.messages import Button, Keyboard, Message
from bot.wording.texts import lines, paragraphs
from engine.game import Seat
from engine.mafia.events import Chose, Event, Picked
from engine.mafia.moves import Act, Sleep
from engine.mafia.role_parts import Expel
from engine.mafia.view import Secrets, View

CHOSEN = "✅"
MOST_COLUMN_ROWS = 16
"""Two columns of names may be this long, which is enough for the printed game's largest table."""
MOST_ROWS = 9
"""If the den's pick and a role's own targets take more rows as blocks, each gets its own page."""
DEN_PAGE, OWN_PAGE = "list_den", "list_own"
"""The actions that turn to those pages. The one last tapped is kept as the draft."""


def group_panel(scene: Scene, view: View) -> Message:
    t = scene.t
    speech = mayor_lines.speech(scene, mayor_lines.NIGHT)
    nightfall = lines(t("mafia-night", night=view.day), speech)
    picture = Nightfall(t.language).picture()
    if not scene.venue.has_group_chat:
        return Message(nightfall, picture=picture, scenery=True)  # the prompt is in the same chat
    text = paragraphs(
        nightfall,
        lines(
            t("mafia-night-curfew" if scene.pace.has_curfew else "mafia-night-slow"),
            phrases.deadline(scene, "mafia-night-due"),
        ),
    )
    link = keyboards.link(t.plain("mafia-button-to-bot"), scene.bot_url)
    return Message(text, link, picture, scenery=True)


def prompt(scene: Scene, view: View, me: Secrets) -> Message:
    t = scene.t
    if _only_sleeps(me) and me.choice:
        return _asleep(scene, view)
    text = paragraphs(
        _title(scene, view, me),
        t(role_names.own_key(t, "mafia-prompt-sleep", me.role)) if _only_sleeps(me) else None,
        _den(scene, view, me) if me.den else None,
        _own_task(scene, me) if me.tonight.targets else None,
        _still_needed(scene, me),
        lines(
            t("mafia-prompt-may-change") if me.tonight.targets or _may_expel(me) else None,
            phrases.deadline(scene, "mafia-night-due"),
        ),
    )
    return Message(
        text, (*_targets(scene, me), *_skip_buttons(scene, me), *keyboards.link_to_group(scene))
    )


def closed(scene: Scene, view: View, me: Secrets, events: Sequence[Event]) -> Message | None:
    """Returns the prompt's final content: the player's choices, including this step's."""
    for event in events:
        if isinstance(event, Chose):
            me = replace(me, choice=event.choice)
        elif isinstance(event, Picked):
            me = replace(me, picks=(*me.picks, event))
    if _only_sleeps(me):
        return _asleep(scene, view) if me.choice else None
    record = lines(
        _picks_made(scene, me) if me.picks else None,
        _choice(scene, me) if me.tonight.targets and me.choice else None,
    )
    title = scene.t("mafia-night" if me.unmasked is None else "mafia-second-pick", night=view.day)
    return Message(lines(title, record), keyboards.link_to_group(scene)) if record else None


def _asleep(scene: Scene, view: View) -> Message:
    """Returns a sleeper's prompt. It is the same when closed, which saves an edit at dawn."""
    t = scene.t
    return Message(
        lines(t("mafia-night", night=view.day), t("mafia-asleep")), keyboards.link_to_group(scene)
    )


def _only_sleeps(me: Secrets) -> bool:
    return not me.den and not me.tonight.targets


def _has_pick(me: Secrets) -> bool:
    return me.seat in me.tonight.pickers


def _has_picked(me: Secrets) -> bool:
    return any(each.seat == me.seat for each in me.picks)


def _is_last_in_den(me: Secrets) -> bool:
    """Whether the player is alone in the den and no criminal, so that their pick does nothing."""
    return me.role.card.undercover and me.tonight.den_awake == (me.seat,)


def _may_expel(me: Secrets) -> bool:
    return _has_pick(me) and not _is_last_in_den(me)


def _title(scene: Scene, view: View, me: Secrets) -> Markup:
    if me.unmasked is None:
        return scene.t("mafia-night", night=view.day)
    return lines(
        scene.t("mafia-second-pick", night=view.day),
        scene.t("mafia-prompt-unmasked", name=scene.name(me.unmasked)),
    )


def _den(scene: Scene, view: View, me: Secrets) -> Markup:
    t = scene.t
    mates = [seat for seat in me.tonight.den_awake if seat != me.seat]
    if _is_last_in_den(me):
        return t("mafia-prompt-den-stranded")
    if not _has_pick(me):
        task = t("mafia-prompt-arrested")
    elif not mates:
        task = t("mafia-prompt-den-alone")
    else:
        task = t("mafia-prompt-den-boss" if view.house.boss_decides else "mafia-prompt-den")
    heard = any(not view.residents[seat].computer for seat in mates)
    return lines(
        task,
        _picks_made(scene, me),
        t("mafia-prompt-relay") if heard and scene.pace.talk_is_typed else None,
    )


def _picks_made(scene: Scene, me: Secrets) -> Markup:
    made = {picked.seat: phrases.pick_made(scene, picked.target) for picked in me.picks}
    return lines(*(f"• {scene.names[s]} → {made.get(s, '…')}" for s in me.tonight.pickers))


def _still_needed(scene: Scene, me: Secrets) -> Markup | None:
    """Tells someone who has made part of their move why the night goes on."""
    t = scene.t
    if (first := _first_of_pair(scene, me)) is not None:
        return t("mafia-prompt-second-name", name=scene.name(first))
    if not _has_pick(me):
        return None
    if me.tonight.targets and _has_picked(me) != (me.choice is not None):
        needs_choice = role_names.own_key(t, "mafia-prompt-needs-choice", me.role)
        return t("mafia-prompt-needs-pick" if me.choice else needs_choice)
    return t("mafia-prompt-split") if me.tonight.split and scene.untimed else None


def _first_of_pair(scene: Scene, me: Secrets) -> Seat | None:
    """Returns the first of two targets, while the player has yet to tap the second."""
    for name, seats in me.tonight.targets.items():
        if me.role.abilities[name].targets == 2:
            return next((seat for seat in seats if str(seat) == scene.draft), None)
    return None


def _own_task(scene: Scene, me: Secrets) -> Markup:
    t = scene.t
    limits = (
        t("mafia-prompt-uses-left", icon=role_names.ability_icon(t, ability), count=count)
        for ability, count in me.tonight.uses_left.items()
    )
    return lines(t(f"mafia-prompt-{me.role}"), *limits, _choice(scene, me))


def _choice(scene: Scene, me: Secrets) -> Markup | None:
    if me.choice is None:
        return None
    return scene.t("mafia-prompt-choice", choice=phrases.choice_made(scene, me.choice))


def _targets(scene: Scene, me: Secrets) -> Keyboard:
    """Returns the buttons with the targets' names.

    Two kinds of move get a column each or, if the names are long or do not line up, a block each.
    A member of the den sees one block at a time if both would not fit the screen.
    """
    blocks = [ability_buttons(scene, me, ability) for ability in me.tonight.targets]
    seats = [_in_button_order(me, ability) for ability in me.tonight.targets]
    if _may_expel(me):
        blocks.insert(0, _pick_buttons(scene, me))
        seats.insert(0, list(me.tonight.pick_targets))
    narrow = all(len(b.text) <= keyboards.LABEL_ROOM[2] for block in blocks for b in block)
    may_page = len(blocks) == 2 and _may_expel(me)
    if (
        len(blocks) == 2
        and narrow
        and not (may_page and len(blocks[1]) > MOST_COLUMN_ROWS)
        and all(left == right for left, right in zip(*seats, strict=False))
    ):
        return tuple(tuple(filter(None, row)) for row in zip_longest(*blocks))
    packed = [keyboards.pack(block) for block in blocks]
    if may_page and sum(map(len, packed)) > MOST_ROWS:
        return _one_page(scene, me, *packed)
    return tuple(row for block in packed for row in block)


def _one_page(scene: Scene, me: Secrets, picks: Keyboard, own: Keyboard) -> Keyboard:
    """Returns one block and a button for the other. By default, making a pick turns the page."""
    t = scene.t
    if scene.draft == DEN_PAGE or not (scene.draft or _has_picked(me)):
        icon = role_names.ability_icon(t, next(iter(me.tonight.targets)))
        return (*picks, (scene.button(t.plain("mafia-button-own-page", icon=icon), OWN_PAGE),))
    return (*own, (scene.button(t.plain("mafia-button-den-page"), DEN_PAGE),))


def _in_button_order(me: Secrets, ability: str) -> list[Seat]:
    """Returns the ability's targets, with the player last so that the other rows line up."""
    return sorted(me.tonight.targets[ability], key=lambda seat: seat == me.seat)


def _pick_buttons(scene: Scene, me: Secrets) -> list[Button]:
    icon = role_names.ability_icon(scene.t, Expel.name)
    return [
        _option(scene, icon, scene.names[seat], f"pick_{seat}", Picked(me.seat, seat) in me.picks)
        for seat in me.tonight.pick_targets
    ]


def ability_buttons(scene: Scene, me: Secrets, ability: str) -> list[Button]:
    act, icon = me.choice, role_names.ability_icon(scene.t, ability)
    chosen = act.targets if isinstance(act, Act) and act.ability == ability else ()
    if (first := _first_of_pair(scene, me)) is not None:
        chosen = (first,)
    if me.role.abilities[ability].on_self:
        label = scene.t.plain(f"mafia-button-{ability}")
        return [_option(scene, icon, label, f"{ability}_{me.seat}", bool(chosen))]
    return [
        _option(scene, icon, scene.names[seat], f"{ability}_{seat}", seat in chosen)
        for seat in _in_button_order(me, ability)
    ]


def _skip_buttons(scene: Scene, me: Secrets) -> Keyboard:
    """Returns the buttons for picking nobody and for using no ability."""
    t, buttons = scene.t, []
    if _has_pick(me):
        chosen = Picked(me.seat, None) in me.picks
        buttons.append(_option(scene, "🕊", t.plain("mafia-button-pick-nobody"), "nobody", chosen))
    if me.tonight.may_sleep:
        skip = role_names.own_key(t, "mafia-button-skip", me.role)
        label = t.plain(skip if me.tonight.targets else "mafia-button-sleep")
        chosen = me.choice == Sleep() and _first_of_pair(scene, me) is None
        buttons.append(_option(scene, "😴", label, "sleep", chosen))
    return tuple((button,) for button in buttons)


def _option(scene: Scene, icon: str, label: str, action: str, chosen: bool) -> Button:
    return scene.button(
        f"{CHOSEN if chosen else icon} {label}", action, "success" if chosen else None
    )
