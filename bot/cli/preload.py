"""Loads the bot's data before it serves. Loaded on first use, it would stall every game."""

from bot import hearing
from bot.wording import time_zones, word_forms
from bot.wording.texts import LANGUAGES, texts


def preload() -> None:
    for language in LANGUAGES:
        texts(language)
    word_forms.load()
    time_zones.load_names()
    hearing.load()
