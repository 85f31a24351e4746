"""One look-up in one lexicon, which reads no other word's sense twice."""

import re
from collections.abc import Iterable, Mapping, Set
from dataclasses import dataclass, field

from pyoxigraph import NamedNode, Store

from lexweave.languages.registers import register_labels
from lexweave.lookup.holdings import Holding
from lexweave.lookup.lexical import entry_of, gloss_of, senses_of, spelling_of, word_of
from lexweave.lookup.resources import Resource
from lexweave.lookup.search import SearchIndex
from lexweave.lookup.sections import Section, read_section, summarise
from lexweave.lookup.views import EtymonView, SenseSummary
from lexweave.rdf.iris import title_of

#: A sense that is named after an editor's id does not match, since the id may hold underscores.
_MINTED = re.compile(r"(?:__s_[0-9a-f]+_)?(?:_[A-Za-z0-9-]+__)?(?P<title>[^_/].*?)(?:__.*)?")


@dataclass
class Scope:
    """The store and the index as one lexicon sees them."""

    store: Store
    index: SearchIndex
    holdings: Mapping[str, Holding]
    own: Holding
    linked_languages: Set[str]  # into which a translation may lead to a sense
    _summaries: dict[str, SenseSummary] = field(default_factory=dict)
    etymons: dict[str, list[EtymonView]] = field(default_factory=dict)  # by the text that several entries share
    _entries: dict[str, list[Resource]] = field(default_factory=dict)
    _senses: dict[str, list[Resource]] = field(default_factory=dict)
    _owners: dict[str, tuple[str, str]] = field(default_factory=dict)

    def entries(self, word: str) -> list[Resource]:
        """Give the lexicon's entries that are spelled exactly so."""
        if word not in self._entries:
            iris = self.index.entries(word, self.own.name).get(self.own.name, [])
            self._entries[word] = [Resource(self.store, NamedNode(iri)) for iri in iris]
        return self._entries[word]

    def section(self, entry: Resource) -> Section:
        """Read an entry whole, and keep its senses."""
        section = read_section(entry.load())
        self._summaries |= section.summaries
        self._senses[entry.iri] = section.senses
        return section

    def senses(self, entry: Resource) -> list[Resource]:
        """Give an entry's senses, in no order."""
        if entry.iri not in self._senses:
            self._senses[entry.iri] = senses_of(entry)
        return self._senses[entry.iri]

    def gloss(self, sense: Resource) -> str:
        """Give a sense's definition."""
        return known.gloss if (known := self._summaries.get(sense.iri)) else gloss_of(sense)

    def summary(self, sense: Resource) -> SenseSummary:
        """Give a sense's number, gloss and labels."""
        if sense.iri not in self._summaries:
            self._summaries[sense.iri] = summarise(sense)
        return self._summaries[sense.iri]

    def word(self, part: Resource) -> str:
        """Give the word of a sense, an entry or a page of this edition. Our own IRIs spell it, which spares seeks."""
        name = _MINTED.fullmatch(part.iri.removeprefix(self.own.iris.namespace)) if self.own.minted else None
        spells = name and "!slash!" not in part.iri  # a subpage may stand for a word that cannot be a title
        return title_of(name["title"]) if name and spells else word_of(part)

    def owner(self, sense: Resource) -> tuple[str, str]:
        """Give the word of a sense of any lexicon, and that lexicon's name."""
        if sense.iri not in self._owners:
            entry = entry_of(sense) or sense
            word = spelling_of(entry)
            holders = (name for name, iris in self.index.entries(word).items() if entry.iri in iris)
            self._owners[sense.iri] = word, next(holders, self.own.name)
        return self._owners[sense.iri]

    def register(self, labels: Iterable[str], lexicon: str | None = None) -> tuple[str, ...]:
        """Give those of a sense's labels that say how it is used."""
        return tuple(register_labels(labels, self.holdings[lexicon or self.own.name].gloss_language))

    def common_register(self, entries: Iterable[Resource]) -> tuple[str, ...]:
        """Give the register labels of a word whose sense is not known: those of its senses, if each has some."""
        labels: dict[str, None] = {}
        for sense in (sense for entry in entries for sense in self.senses(entry)):
            if not (found := self.register(sense.texts("lw:label"))):
                return ()
            labels |= dict.fromkeys(found)
        return tuple(sorted(labels))
