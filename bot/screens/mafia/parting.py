"""The pause after a verdict, in which the player who was voted out may take another along.

The public panel depends only on what the town knows, so under hidden roles it is the same for all.
"""

from collections.abc import Sequence

from bot.screens.mafia import keyboards, phrases, private_notices
from bot.screens.scene import Scene
from bot.telegram.messages import Message
from bot.wording.texts import lines, paragraphs
from engine.mafia.events import Event, Parted
from engine.mafia.view import Secrets, View


def group_panel(scene: Scene, view: View) -> Message:
    t, seat = scene.t, view.parting
    assert seat is not None
    key = "mafia-parting-hidden" if view.house.hidden_roles else "mafia-parting-open"
    text = lines(t("mafia-parting"), t(key, name=scene.mention(seat)))
    if view.residents[seat].computer:
        return Message(text)
    url = scene.bot_url if scene.venue.has_group_chat else None
    return Message(
        lines(text, phrases.deadline(scene, "overview-due")),
        keyboards.link(t.plain("mafia-button-to-parting"), url),
    )


def prompt(scene: Scene, me: Secrets) -> Message:
    t = scene.t
    text = paragraphs(
        t("mafia-parting"),
        t("mafia-parting-choose" if me.may_take else "mafia-parting-confirm"),
        phrases.deadline(scene, "mafia-parting-due" if me.may_take else "overview-due"),
    )
    names = keyboards.name_buttons(scene, {seat: f"take_{seat}" for seat in me.may_take})
    alone = scene.button(t.plain("mafia-button-alone"), "alone")
    return Message(text, (*names, (alone,), *keyboards.link_to_group(scene)))


def closed(scene: Scene, after: View, me: Secrets, events: Sequence[Event]) -> Message | None:
    """Returns the prompt's final content: the choice, and what the farewell could not yet say."""
    parted = next((event for event in events if isinstance(event, Parted)), None)
    if parted is None:
        return None
    text = paragraphs(
        lines(scene.t("mafia-parting"), phrases.taken_along(scene, parted.taken)),
        None if after.ending else private_notices.last_words(scene, after, me),
        None if after.ending else private_notices.outcasts(scene, after, me),
    )
    return Message(text, keyboards.link_to_group(scene))
