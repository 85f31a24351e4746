"""The editions that can be read."""

from lexweave.wiktionary.de import GermanEdition
from lexweave.wiktionary.edition import Edition
from lexweave.wiktionary.en import EnglishEdition
from lexweave.wiktionary.fr import FrenchEdition

EDITIONS: dict[str, Edition] = {
    edition.code: edition for edition in (EnglishEdition(), FrenchEdition(), GermanEdition())
}
