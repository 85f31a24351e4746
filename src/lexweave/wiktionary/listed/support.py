"""The pages that readers consult, thesauri and categories, sorted by language once for all readers."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from lexweave.wiktionary.edition import Context


class Role(Enum):
    """What a page is consulted for."""

    THESAURUS = auto()
    TOPIC = auto()


class Subject(NamedTuple):
    """What the title of such a page says."""

    role: Role
    language: str  # by its name
    name: str  # the word or the topic


@dataclass(frozen=True)
class SupportIndex:
    """Lists titles, each with its word or topic, by role and language name. `subject` reads an edition's titles."""

    subject: Callable[[str], Subject | None]

    def __call__(self, context: Context) -> dict[tuple[Role, str], dict[str, str]]:
        index = defaultdict[tuple[Role, str], dict[str, str]](dict)
        for title in context.support:
            if found := self.subject(title):
                index[found.role, found.language][title] = found.name
        return index


def topic_name(label: str) -> str:
    """Spell a label as its category does."""
    return label[:1].upper() + label[1:]
