"""What the dump's modules and categories say: which topic a label stands for, and what each topic's parents are."""

import re
from collections.abc import Iterator, Mapping
from functools import cached_property

from lexweave.model import Topic
from lexweave.wiktionary.en.arguments import capitalized
from lexweave.wiktionary.en.rules import CATEGORIES
from lexweave.wiktionary.en.titles import LABEL_MODULES, TOPIC_MODULES, topic_page_language
from lexweave.wiktionary.markup import lua
from lexweave.wiktionary.markup.source import Source

_NO_TOPIC = re.compile(r"[:{}\[\]<>=]|^List of |^$")  # other namespaces, computed names and bookkeeping
_LINK = re.compile(r"\[\[[Cc]ategory: ?([a-z-]++):([^\[\]|\n]++)")
_CALL = re.compile(rf"\{{\{{(?:{'|'.join(sorted(CATEGORIES))})\|([a-z-]++)\|([^{{}}]*+)\}}\}}")

type _Labels = dict[str, tuple[str, ...]]
type _Links = list[tuple[str, list[str]]]  # each topic with its parents


class TopicData:
    """Reads each page once. A language that has no page of its own costs nothing more."""

    def __init__(self, pages: Mapping[str, str]) -> None:
        self._pages = pages

    def by_label(self, language: str) -> Mapping[str, tuple[str, ...]]:
        """Give the topics that each label stands for."""
        own = list(self._label_rows(language))
        return _labels([*self._common_rows, *own]) if own else self._common_labels

    def hierarchy(self, language: str) -> list[Topic]:
        """Give every topic that the modules and category pages name, sorted by name."""
        if language not in self._titles:
            return self._common_hierarchy
        categories = [
            (title.split(":", 2)[2], categories_in(Source(self._pages[title]).text, language))
            for title in self._titles[language]
            if title.startswith("Category:")
        ]
        return _hierarchy(self.by_label(language), self._common_links + categories)

    @cached_property
    def _titles(self) -> dict[str, list[str]]:
        titles: dict[str, list[str]] = {"": []}
        for title in sorted(self._pages):
            if (language := topic_page_language(title)) is not None:
                titles.setdefault(language, []).append(title)
        return titles

    def _label_rows(self, language: str) -> Iterator[tuple[str, str | None, lua.Value]]:
        for title in self._titles.get(language, ()):
            if title.startswith(LABEL_MODULES) and "topical_categories" in (source := self._pages[title]):
                yield from lua.assignments(source)

    @cached_property
    def _common_rows(self) -> list[tuple[str, str | None, lua.Value]]:
        return list(self._label_rows(""))

    @cached_property
    def _common_labels(self) -> _Labels:
        return _labels(self._common_rows)

    @cached_property
    def _common_links(self) -> _Links:
        return [
            (name, _parent_names(data.get("parents")))
            for title in self._titles[""]
            if title.startswith(TOPIC_MODULES)
            for variable, name, data in lua.assignments(self._pages[title])
            if variable == "labels" and name and isinstance(data, dict)
        ]

    @cached_property
    def _common_hierarchy(self) -> list[Topic]:
        return _hierarchy(self._common_labels, self._common_links)


def categories_in(markup: str, language: str) -> list[str]:
    """Give the topics of a language that some markup names with category links or templates."""
    named = [name for code, name in _LINK.findall(markup) if code == language] if "ategory:" in markup else []
    for code, arguments in _CALL.findall(markup):
        if code == language:
            named += arguments.split("|")
    return topic_names(named) if named else named


def topic_names(written: list[str]) -> list[str]:
    """Spell the names of topics as their categories do, and drop what is none."""
    spelled = (capitalized(name.replace("_", " ").strip()) for name in written)
    return [name for name in spelled if not _NO_TOPIC.search(name)]


def _labels(rows: list[tuple[str, str | None, lua.Value]]) -> _Labels:
    topics: _Labels = {}
    aliases: dict[str, str] = {}
    for variable, label, data in rows:
        if label and variable in ("labels", "aliases") and isinstance(data, str):
            aliases[label] = data
        elif label and variable == "labels" and isinstance(data, dict):
            named = [label if item is True else item for item in lua.items(data.get("topical_categories"))]
            topics[label] = tuple(topic_names([name for name in named if isinstance(name, str)]))
            aliases.update(dict.fromkeys(lua.strings(data.get("aliases")), label))
    return {alias: topics[label] for alias, label in aliases.items() if label in topics} | topics


def _hierarchy(labels: Mapping[str, tuple[str, ...]], links: _Links) -> list[Topic]:
    parents: dict[str, set[str]] = {topic: set() for topics in labels.values() for topic in topics}
    for name, above in links:
        for topic in topic_names([name]):
            parents.setdefault(topic, set()).update(set(above) - {topic})
            for parent in above:
                parents.setdefault(parent, set())
    return [Topic(name, tuple(sorted(parents[name]))) for name in sorted(parents)]


def _parent_names(parents: lua.Value) -> list[str]:
    """Read `"a"`, `{"a", "b"}` or `{{name = "a", sort = "x"}}`."""
    entries = [parents] if isinstance(parents, dict) and "name" in parents else lua.items(parents)
    written = [entry.get("name") if isinstance(entry, dict) else entry for entry in entries]
    return topic_names([name for name in written if isinstance(name, str)])
