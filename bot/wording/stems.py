"""Words without their endings, so that the forms of an English or Russian word compare equal."""

import re

_RUSSIAN_ENDING = re.compile(
    r"(?<=[а-я]{2})"
    r"(?:и?[ая]ми|[ыи]ми|[ое]го|[ое]му|и?[ая][мх]|[ыи][ехйм]|и?е[мй]|о[вйме]|[аиь]я|[уиь]ю|ее|ии|[аеийоуыьюя])$"
)
_ENGLISH_PLURAL = re.compile(r"(?<=x)es$|(?<=[a-z]{2}[^s])s$")
_ENGLISH_VERB = re.compile(r"(?<=[a-z]{3})(?:ing|ed)$")
_DOUBLED = re.compile(r"([a-z])\1$")
_SHORT_SYLLABLE = re.compile(r"[^aeiou][aeiou][^aeiouwxy]")


def stem(word: str) -> str:
    """For a word in lower case. The result is only to be compared: it need not be a word."""
    if not word.isascii():
        return _RUSSIAN_ENDING.sub("", word)
    singular = _ENGLISH_PLURAL.sub("", re.sub(r"(?<=..)ies$", "y", word))
    root = _ENGLISH_VERB.sub("", singular)
    if root != singular and _SHORT_SYLLABLE.fullmatch(root):
        return f"{root}e"  # "voting" is "vote", and "rating" is not "rat"
    return _DOUBLED.sub(r"\1", root.removesuffix("e") if len(root) > 4 else root)
