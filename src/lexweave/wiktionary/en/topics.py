"""The topics of a sense, from its labels and categories."""

from collections.abc import Iterable, Mapping
from functools import cached_property

from lexweave.model import Sense
from lexweave.wiktionary.en.topic_data import TopicData, categories_in, topic_names

MAX_TOPICS = 50  # of one sense


class Topics:
    """The topics of one language."""

    def __init__(self, language: str, data: TopicData) -> None:
        self._language = language
        self._data = data

    def add_for_labels(self, sense: Sense, labels: Iterable[str]) -> None:
        """Put a sense in the topics that labels stand for."""
        for label in labels:
            for topic in self._by_label.get(label, ()):
                if topic not in sense.topics:
                    sense.topics += (topic,)

    def categorize(self, sense: Sense, markup: str) -> None:
        """Put a sense in the topics that some markup names with category links or templates."""
        if named := categories_in(markup, self._language):
            self.add(sense, named)

    def add(self, sense: Sense, written: list[str]) -> None:
        """Put a sense in some more topics."""
        sense.topics = tuple(dict.fromkeys((*sense.topics, *topic_names(written))))[:MAX_TOPICS]

    @cached_property
    def _by_label(self) -> Mapping[str, tuple[str, ...]]:
        return self._data.by_label(self._language)
