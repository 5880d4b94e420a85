"""The reference that `/rules` opens."""

from collections.abc import Mapping

from markupsafe import Markup

from bot.screens.pirats import symbols
from bot.screens.protocol import EDITION, RulesPage
from bot.wording.texts import Texts, lines, paragraphs
from engine.pirats import Pirats
from engine.pirats.deal import has_printed_weasel
from engine.pirats.pieces import TOKENS, Colour, Species

CHAPTERS = ("turn", "sailing", "species", "scoring", "board", "rulings")
_SPECIES = {species.value: species for species in Species}


def page(t: Texts, name: str, options: Mapping[str, str]) -> RulesPage | None:
    no_abilities = t("pirats-no-abilities") if options.get("abilities") == "off" else None
    printed = has_printed_weasel(options, int(options.get(EDITION, Pirats.edition)))
    home, to_species = _link(t, ""), _link(t, "species")
    if name == "":
        same_crews = t("pirats-same-crews") if options.get("crews") == "same" else None
        weasel = None if printed else t("pirats-narrow-weasel")
        text = paragraphs(t("pirats-rules-overview"), lines(same_crews, no_abilities or weasel))
        return RulesPage(text, _in_pairs([_link(t, chapter) for chapter in CHAPTERS]))
    if name == "species":
        roster = lines(*(_summary(t, species) for species in Species))
        links = [(symbols.species_name(t, species), species.value) for species in Species]
        text = paragraphs(t("pirats-rules-species"), roster, no_abilities)
        return RulesPage(text, _in_pairs([*links, home]))
    if name in _SPECIES:
        title = Markup("<b>{}</b>").format(symbols.species_name(t, _SPECIES[name]))
        variant = "-narrow" if not printed and name == Species.WEASEL else ""
        text = paragraphs(title, t(f"pirats-rules-{name}{variant}"), no_abilities)
        return RulesPage(text, [[home, to_species]])
    if name in CHAPTERS:
        text = t(f"pirats-rules-{name}", tokens=lines(*(_tokens(t, colour) for colour in Colour)))
        following = CHAPTERS[CHAPTERS.index(name) + 1 :][:1]
        return RulesPage(text, [[home, *(_link(t, chapter) for chapter in following)]])
    return None


def words(t: Texts) -> dict[str, str]:
    """Returns the words that people may ask for, each with the name of its page."""
    return {
        word.strip(): name
        for name in ("", *CHAPTERS, *_SPECIES)
        for word in t.plain(f"pirats-words-{name or 'overview'}").split(",")
    }


def _link(t: Texts, name: str) -> tuple[str, str]:
    return t.plain(f"pirats-link-{name or 'overview'}"), name


def _in_pairs(links: list[tuple[str, str]]) -> list[list[tuple[str, str]]]:
    return [links[start : start + 2] for start in range(0, len(links), 2)]


def _summary(t: Texts, species: Species) -> Markup:
    name, ability = symbols.species_name(t, species), t(f"pirats-ability-{species}")
    return Markup("<b>{}</b> — {}").format(name, ability)


def _tokens(t: Texts, colour: Colour) -> Markup:
    tokens, key = TOKENS[colour], colour.name.lower()
    low, high = min(tokens.booty), max(tokens.booty)
    return t(
        "pirats-rules-tokens",
        booty=f"{symbols.BOOTY[colour]} {t.plain(f'pirats-booty-{key}')}",
        values=f"{low}–{high}" if low < high else str(low),
        bonus=f"{symbols.BONUSES[colour]} {t.plain(f'pirats-bonus-{key}', count=1)}",
        extra=tokens.bonus,
    )
