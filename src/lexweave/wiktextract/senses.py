"""A record's flat list of senses as a tree, with labels, lemmas and examples."""

import re
from collections import Counter
from functools import lru_cache

from lexweave.model import Example, FormKind, Sense
from lexweave.wiktextract import tags
from lexweave.wiktextract.records import Meaning, Record, Tags

_LABELS = re.compile(r"\(((?:[^()]++|\([^()]*+\))++)\) ")
_COMMA = re.compile(r", (?![^()]*\))")
_ITEM = re.compile(r"Q[1-9]\d{0,11}")
_MAX_DEPTH = 10


def read_senses(record: Record) -> tuple[list[Sense], list[Sense]]:
    """Give all senses, among them the parents that the record only implies, and the sense of each that it lists."""
    tree = _Tree()
    listed = []
    for meaning in record.senses:
        sense = tree.add(meaning.glosses[-_MAX_DEPTH:], str(meaning.sense_index or "").strip())
        if meaning.tags or meaning.raw_tags or meaning.raw_glosses:
            sense.labels = _labels(meaning)
        if meaning.topics:
            sense.topics = tuple(topic[:1].upper() + topic[1:] for topic in meaning.topics if topic)
        if meaning.examples:
            sense.examples = [
                Example(
                    _line(found.text),
                    _line(found.translation or found.english),
                    _line(found.ref).rstrip(":"),
                    found.roman,
                )
                for found in meaning.examples
                if found.text.strip()
            ]
        if meaning.senseid or meaning.wikidata:
            sense.ids = tuple(name.removeprefix(f"{record.lang_code}:") for name in meaning.senseid)
            sense.wikidata = next(filter(_ITEM.fullmatch, meaning.wikidata), "")
        _add_lemmas(sense, meaning, record)
        tree.share_lemma(sense)
        listed.append(sense)
    return list(tree.senses.values()), listed


class _Tree:
    """Senses keep their editor's number. One with none, or with a repeated one, is numbered by its place."""

    def __init__(self) -> None:
        self.senses: dict[str, Sense] = {}
        self._by_path: dict[Tags, Sense] = {}
        self._implied: set[str] = set()
        self._counts = Counter[str]()

    def add(self, path: Tags, number: str) -> Sense:
        parent = ""
        if len(path) > 1:
            if path[:-1] not in self._by_path:
                self._implied.add(
                    self.add(path[:-1], re.sub(r"\.?[^\d.]+$", "", number) if number[-1:].isalpha() else "").number
                )
            parent = self._by_path[path[:-1]].number
        stem = number or parent
        while not number or number in self.senses:
            self._counts[stem] += 1
            number = f"{stem}.{self._counts[stem]}" if stem else str(self._counts[stem])
        sense = self.senses[number] = self._by_path[path] = Sense(number, _line(path[-1]) if path else "", parent)
        return sense

    def share_lemma(self, sense: Sense) -> None:
        """A parent such as "inflection of X:" is no more a meaning than the lines below it."""
        if sense.form_of and sense.parent in self._implied and sense.form_of[1] in self.senses[sense.parent].gloss:
            self.senses[sense.parent].form_of = sense.form_of


def _line(text: str) -> str:
    return " ".join(text.split())


def _labels(meaning: Meaning) -> Tags:
    """Where the record still has the labels as written, they are better than the tags: "chiefly UK" has lost a word."""
    raw = meaning.raw_glosses[-1] if meaning.raw_glosses else ""
    if (written := _LABELS.match(raw)) and meaning.glosses and not meaning.glosses[-1].startswith(written[0]):
        return tuple(_COMMA.split(written[1]))
    return _tag_labels(meaning.tags + meaning.raw_tags, bool(meaning.form_of))


@lru_cache(maxsize=50_000)
def _tag_labels(written: Tags, inflected: bool) -> Tags:
    kept = (tag for tag in written if tag not in tags.STRUCTURAL and not tag.startswith(("class-", "error-")))
    return tuple(tag for tag in kept if tag and not (inflected and tag in tags.FEATURES))


def _add_lemmas(sense: Sense, meaning: Meaning, record: Record) -> None:
    """A record's own `form_of` is often a mere variant, and counts only where the sense has no gloss."""
    owner = meaning if meaning.form_of or meaning.alt_of or sense.gloss else record
    inflected = owner.form_of and tags.DERIVATIVES.isdisjoint(meaning.tags)
    items = owner.form_of if inflected else owner.alt_of
    if items and (lemmas := list(dict.fromkeys(item.word for item in items if item.word))):
        sense.form_of = FormKind.INFLECTION if inflected else FormKind.VARIANT, lemmas[0]
        sense.more_lemmas = tuple(lemmas[1:])
