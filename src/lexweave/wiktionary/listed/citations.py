"""The source of a quotation, where a template gives it field by field."""

from collections.abc import Iterable

from lexweave.wiktionary.markup.templates import Template


def cite(call: Template, fields: Iterable[str], **known: str) -> str:
    """Join the fields that a call fills, in this order. `Seiten:Seite ` puts a word before the value of `Seiten`.

    `known` has the values that the template's name stands for.
    """
    named = (field.partition(":") for field in fields)
    return ", ".join(word + value for name, _, word in named if (value := call.get(name) or known.get(name)))
