"""Chronicles of self-played games, for the tests and the benchmark."""

from random import Random

from bot.screens.mafia.chronicle.facet import MafiaChronicle
from bot.screens.scene import Scene
from bot.wording.texts import texts
from engine.agents import Level, play_out
from engine.game import PUBLIC, Setup, visible
from engine.mafia import Mafia, computer

GAME = Mafia()
NAMES = (
    *("Аня", "Боря 🌸", "Александра Петрова", "李明", "🤖 Барсук", "Гоша", "Даша", "Ш" * 20),
    *("ნინო", "𝓒𝓱𝓵𝓸𝓮", "Александра Иванова", "Илья", "Катя", "Лёва", "Маша", "محمد", "Олег"),
    *("Петя", "Рита", "Константин", "Tom & <Co>", "🔥🔥🔥", "Женя", "Зоя"),
)


def self_played(players, seed=0, level=Level.EASY, **options):
    """Returns the final public view of a game between computer players, and its public events."""
    seats = tuple(range(players))
    first = GAME.start(Setup(players, seed, seats, options, GAME.edition))
    levels = dict.fromkeys(seats, level)
    steps = [
        step
        for _, step in play_out(
            GAME, computer.choose, levels, first.state, first.events, Random(seed)
        )
    ]
    told = [told for step in (first, *steps) for told in step.events]
    return GAME.view(steps[-1].state, PUBLIC), visible(told, PUBLIC)


def chronicle_pictures(players, language="ru", names=NAMES, seed=0, level=Level.EASY, **options):
    """Returns the `Picture` of each page. The first goes with the result."""
    scene = Scene(texts(language), PUBLIC, tuple(names[:players]), (None,) * players)
    return MafiaChronicle(*self_played(players, seed, level, **options)).pictures(scene)
