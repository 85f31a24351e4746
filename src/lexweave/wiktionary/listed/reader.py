"""The part of a reader that consults other pages: thesaurus pages and topic categories."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from functools import cached_property

from lexweave.model import Kind, Page, Relation, Sense, Topic
from lexweave.wiktionary.edition import Context, Reader
from lexweave.wiktionary.listed.support import Role, Subject, SupportIndex, topic_name
from lexweave.wiktionary.listed.thesaurus import read_thesaurus
from lexweave.wiktionary.markup.links import HIDDEN_TARGET, find_links
from lexweave.wiktionary.markup.list_style import ListStyle, is_thesaurus
from lexweave.wiktionary.markup.source import Source

#: A call that names a Wikidata item.
WIKIDATA = re.compile(r"\{\{ ?(?:[Ww]ikidata|WD) ?\| ?(Q[1-9]\d{0,11})\b")


class ListReader(Reader):
    """A reader whose edition says how its thesaurus pages and categories are named."""

    style: ListStyle
    kinds: Mapping[str, Kind]  # by heading, in lower case

    def __init__(
        self, language: str, context: Context, names: tuple[str, ...], subject: Callable[[str], Subject | None]
    ) -> None:
        """`names` are the language's in this edition, and `subject` reads the title of a thesaurus or a category."""
        super().__init__(language, context)
        self.names = names
        self._subject = subject
        self._thesauri: dict[str, list[Relation]] = {}

    def thesaurus_titles(self) -> Iterable[str]:
        return sorted(self._thesaurus_pages)

    def topics(self) -> list[Topic]:
        return [Topic(name, tuple(sorted(parents - {name}))) for name, parents in sorted(self._parents.items())]

    def topic_parents(self) -> dict[str, set[str]]:
        """Read the hierarchy from the category pages."""
        return {
            topic: set(self.categories_in(Source(self.context.support[title]).text))
            for title, topic in self._support(Role.TOPIC).items()
        }

    def categories_in(self, text: str) -> list[str]:
        """Give the topics whose categories a text is put in."""
        links = (link.target for link in find_links(text) if HIDDEN_TARGET.match(link.target))
        return [topic for target in links if (topic := self._name(Role.TOPIC, target))]

    def complete_senses(self, senses: list[Sense]) -> None:
        """Follow redirects from lemmas, and add the topics that labels name to those that the markup declared."""
        for sense in senses:
            if sense.form_of:
                kind, lemma = sense.form_of
                sense.form_of = kind, self.context.redirects.get(lemma, lemma)
                sense.more_lemmas = tuple(self.context.redirects.get(more, more) for more in sense.more_lemmas)
            if sense.topics or (sense.labels and self._parents):
                named = [name for label in sense.labels if (name := topic_name(label)) in self._parents]
                sense.topics = tuple(dict.fromkeys([*map(topic_name, sense.topics), *named]))

    def unhandled(self, template: str) -> None:
        """Count a call that has no rule. The pipeline may have replaced the diagnostics since a renderer was made."""
        self.diagnostics.unhandled(template)

    def unused(self, template: str) -> None:
        """Count a call with text that its rule does not show."""
        self.diagnostics.unused(template)

    def unread(self, title: str, template: str) -> None:
        """Count a list item that gives no word, by its template if it has one."""
        self.diagnostics.empty_item(template)
        if not template:
            self.diagnostics.warn("unlinked-term", title)

    def warner(self, title: str) -> Callable[[str], None]:
        """Make a function that counts warnings about one page."""
        return lambda code: self.diagnostics.warn(code, title)

    def follow_thesauri(self, title: str, markup: str, relations: list[Relation]) -> list[Relation]:
        """Replace each pointer to a thesaurus page by the synonyms there, related as the pointer is."""
        if "aurus:" not in markup:
            return relations
        found = []
        for relation in relations:
            if not is_thesaurus(relation.target):
                found.append(relation)
                continue
            found += [
                replace(relation, target=word.target, qualifiers=word.qualifiers, thesaurus=word.thesaurus)
                for word in self._thesaurus(self._name(Role.THESAURUS, relation.target))
                if word.kind is Kind.SYNONYM and word.target != title
            ]
        return found

    def finish(self, page: Page, text: str) -> Page | None:
        """Add what the word's own thesaurus page lists. Give None for a page that has nothing."""
        if page.entries and text.count("{{") > text.count("}}"):
            self.diagnostics.warn("unclosed-template", page.title)
        if page.title in self._thesaurus_pages:
            owner = page.entries[0] if len(page.entries) == 1 else page
            owner.relations += [word for word in self._thesaurus(page.title) if word.target != page.title]
        return page if page.entries or page.relations else None

    def _name(self, role: Role, title: str) -> str:
        """Give the word or the topic of a page that has this role in the language, or else ""."""
        found = self._subject(title)
        return found.name if found and found.role is role and found.language in self.names else ""

    def _support(self, role: Role) -> dict[str, str]:
        index = self.context.once(SupportIndex(self._subject))
        return {title: word for name in self.names for title, word in index.get((role, name), {}).items()}

    def _thesaurus(self, word: str) -> list[Relation]:
        title = self._thesaurus_pages.get(word)
        if title is None:
            return []
        if title not in self._thesauri:
            text = Source(self.context.support[title]).text
            self._thesauri[title] = read_thesaurus(title, text, self.kinds, self.style, self.context.redirects)
        return self._thesauri[title]

    @cached_property
    def _thesaurus_pages(self) -> dict[str, str]:
        return {word: title for title, word in self._support(Role.THESAURUS).items()}

    @cached_property
    def _parents(self) -> dict[str, set[str]]:
        parents = self.topic_parents()
        return {name: set() for above in parents.values() for name in above} | parents
