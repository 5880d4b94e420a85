"""Shows a half-made choice on the keys of a board that only its chooser sees."""

from collections import Counter

from msgspec.structs import replace

from bot.screens.scene import Scene
from bot.telegram.messages import Button, Keyboard

CHOSEN = "✅"


def marked(scene: Scene, keyboard: Keyboard) -> Keyboard:
    """A key that was picked twice, such as two cards of one ship, has two marks."""
    picked = Counter(scene.button("", action).data for action in scene.draft.split())

    def mark(button: Button) -> Button:
        times = picked[button.data]
        return replace(button, text=CHOSEN * times + button.text) if times else button

    return tuple(tuple(map(mark, row)) for row in keyboard)
