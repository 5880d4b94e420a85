"""A person's profile card, and the list of achievements. They look up these texts of a game:

game-icon-ROLE, game-short-ROLE   for each role in the album
game-feat-ID-icon                 optional, for each achievement
"""

from bot.screens.profile.spec import NAME

__all__ = ["NAME", "draw"]


def draw(spec: str) -> bytes:
    """Returns the JPEG for a profile's `Picture`. It is called in a worker process."""
    # Imported here so that only the process that draws loads Pillow and the fonts.
    from bot.screens.profile.picture import draw

    return draw(spec)
