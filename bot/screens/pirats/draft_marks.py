"""Marks the buttons of a half-made choice, on a panel that only the choosing player sees."""

from collections import Counter

from msgspec.structs import replace

from bot.screens.scene import Scene
from bot.telegram.messages import Button, Keyboard

CHOSEN = "✅"


def marked(scene: Scene, keyboard: Keyboard) -> Keyboard:
    """Adds a mark to each button in the draft, and two to one that was picked twice."""
    picked = Counter(scene.button("", action).data for action in scene.draft.split())

    def mark(button: Button) -> Button:
        times = picked[button.data]
        return replace(button, text=CHOSEN * times + button.text) if times else button

    return tuple(tuple(map(mark, row)) for row in keyboard)
