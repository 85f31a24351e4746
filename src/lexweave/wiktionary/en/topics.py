"""Topics: which one a label stands for, and what each one's parents are, from the dump's modules and categories."""

import re
from collections.abc import Iterator, Mapping
from functools import cached_property

from lexweave.model import Sense, Topic
from lexweave.wiktionary.en.arguments import capitalized
from lexweave.wiktionary.en.rules import CATEGORIES
from lexweave.wiktionary.en.titles import LABEL_MODULES, TOPIC_MODULES, is_topic_page
from lexweave.wiktionary.markup import lua
from lexweave.wiktionary.markup.source import Source

MAX_TOPICS = 50  # of one sense

_NO_TOPIC = re.compile(r"[:{}\[\]<>=]|^List of |^$")  # other namespaces, computed names and bookkeeping


class Topics:
    """The topics of one language."""

    def __init__(self, language: str, support: Mapping[str, str]) -> None:
        self._language = language
        self._support = support
        code = re.escape(language)
        self._link = re.compile(rf"\[\[[Cc]ategory: ?{code}:([^\[\]|\n]++)")
        self._call = re.compile(rf"\{{\{{(?:{'|'.join(sorted(CATEGORIES))})\|{code}\|([^{{}}]*+)\}}\}}")

    def add_for_labels(self, sense: Sense) -> None:
        """Put a sense in the topics that its labels stand for."""
        for label in sense.labels:
            for topic in self._by_label.get(label, ()):
                if topic not in sense.topics:
                    sense.topics += (topic,)

    def categorize(self, sense: Sense, markup: str) -> None:
        """Put a sense in the topics that some markup names with category links or templates."""
        if named := self._categories(markup):
            self.add(sense, named)

    def add(self, sense: Sense, written: list[str]) -> None:
        """Put a sense in some more topics."""
        sense.topics = tuple(dict.fromkeys((*sense.topics, *_topic_names(written))))[:MAX_TOPICS]

    def hierarchy(self) -> list[Topic]:
        """Give every topic that the modules and category pages name, sorted by name."""
        parents: dict[str, set[str]] = {topic: set() for topics in self._by_label.values() for topic in topics}
        for name, above in self._parent_links():
            for topic in _topic_names([name]):
                parents.setdefault(topic, set()).update(set(above) - {topic})
                for parent in above:
                    parents.setdefault(parent, set())
        return [Topic(name, tuple(sorted(parents[name]))) for name in sorted(parents)]

    def _categories(self, markup: str) -> list[str]:
        named = self._link.findall(markup) if "ategory:" in markup else []
        for arguments in self._call.findall(markup):
            named += arguments.split("|")
        return _topic_names(named) if named else named

    @cached_property
    def _titles(self) -> list[str]:
        return sorted(title for title in self._support if is_topic_page(title, self._language))

    def _parent_links(self) -> Iterator[tuple[str, list[str]]]:
        for title in self._titles:
            if title.startswith(TOPIC_MODULES):
                for variable, name, data in lua.assignments(self._support[title]):
                    if variable == "labels" and name and isinstance(data, dict):
                        yield name, _parent_names(data.get("parents"))
            elif title.startswith("Category:"):
                yield title.split(":", 2)[2], self._categories(Source(self._support[title]).text)

    @cached_property
    def _by_label(self) -> dict[str, tuple[str, ...]]:
        topics: dict[str, tuple[str, ...]] = {}
        aliases: dict[str, str] = {}
        for title in self._titles:
            if title.startswith(LABEL_MODULES) and "topical_categories" in (source := self._support[title]):
                for variable, label, data in lua.assignments(source):
                    if label and variable in ("labels", "aliases") and isinstance(data, str):
                        aliases[label] = data
                    elif label and variable == "labels" and isinstance(data, dict):
                        named = [label if item is True else item for item in lua.items(data.get("topical_categories"))]
                        topics[label] = tuple(_topic_names([name for name in named if isinstance(name, str)]))
                        aliases.update(dict.fromkeys(lua.strings(data.get("aliases")), label))
        return {alias: topics[label] for alias, label in aliases.items() if label in topics} | topics


def _topic_names(written: list[str]) -> list[str]:
    spelled = (capitalized(name.replace("_", " ").strip()) for name in written)
    return [name for name in spelled if not _NO_TOPIC.search(name)]


def _parent_names(parents: lua.Value) -> list[str]:
    """Read `"a"`, `{"a", "b"}` or `{{name = "a", sort = "x"}}`."""
    entries = [parents] if isinstance(parents, dict) and "name" in parents else lua.items(parents)
    written = [entry.get("name") if isinstance(entry, dict) else entry for entry in entries]
    return _topic_names([name for name in written if isinstance(name, str)])
