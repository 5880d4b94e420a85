"""Turns simple Fluent messages into Python format strings, which are much faster to fill in."""

from fluent.runtime import resolver


def format_string(message: resolver.Message) -> str | None:
    """Returns the message for `str.format`, or None if it has anything but text and variables."""
    value, parts = message.value, []
    for element in value.elements if isinstance(value, resolver.Pattern) else [value]:
        match element:
            case resolver.TextElement(value=text):
                parts.append(text.replace("{", "{{").replace("}", "}}"))
            case resolver.Placeable(expression=resolver.VariableReference(id=variable)):
                parts.append(f"{{{variable.name}}}")
            case _:
                return None
    return "".join(parts)
