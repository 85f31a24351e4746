"""Labels as the wiki shows them: a modifier stays with its label, so `chiefly|UK|slang` is two labels."""

from collections.abc import Iterable

from lexweave.wiktionary.en.arguments import names

JOINERS = frozenset({"", "_", "and", "or", "&", ",", ";", ":", "-", "–", "—", "/"})

# As the wiki's module of qualifiers has them: the words with no comma after them, and those with none on either side.
_MODIFIERS = names(
    "also|attested in|but|chiefly|Chiefly|commonly|especially|excluding|exclusively|extremely|frequently|highly|in|"
    "including|mainly|many|markedly|mildly|mostly|now|nowadays|occasionally|of|of a|of an|often|originally|otherwise|"
    "particularly|perhaps|possibly|primarily|rarely|rather|relatively|slightly|sometimes|somewhat|strongly|then|"
    "typically|usually|very|with respect to|wrt"
)
_BETWEEN = names("by|except|except in|outside|with|+")
_CONJUNCTIONS = names("and|or|&")
_DASHES = names("-|–|—")
_SPECIAL = JOINERS | _MODIFIERS | _BETWEEN


def joined_labels(parts: Iterable[str]) -> tuple[str, ...]:
    """Join the plain texts of a label template's arguments.

    "and" and "or" part two labels, unless a modifier may cover both: "chiefly UK and Ireland".
    """
    parts = tuple(parts)
    if _SPECIAL.isdisjoint(parts):
        return parts
    labels: list[str] = []
    glue: str | None = None  # what stands between the latest label and a part that continues it
    modified = False
    for part in filter(None, parts):
        if part in JOINERS:
            glue = _glue(part, modified=modified) if labels else None
            continue
        if labels and (glue is not None or part in _BETWEEN):
            labels[-1] += (glue or " ") + part
        else:
            labels.append(part)
            modified = False
        glue = " " if part in _MODIFIERS or part in _BETWEEN else None
        modified = modified or glue is not None
    return tuple(labels)


def _glue(joiner: str, *, modified: bool) -> str | None:
    if joiner in _CONJUNCTIONS:
        return f" {joiner} " if modified else None
    return " " if joiner == "_" else joiner if joiner in _DASHES else None
