"""A count of what English dumps hold that shares no code with the extractor, and the same count of its triples.

Run `python -m tests.wiktionary.english_census DUMP [CODE NAME]` to see the figures and what is missing.
"""

import bz2
import re
import sys
import tempfile
import unicodedata
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import unquote
from xml.etree import ElementTree

from tests.support import run_lexweave, triples_in
from tests.wiktionary.english_entry_census import count_entries, opening, unlinked

PARTS = ("definitions", "relations", "translations", "ipa", "examples", "genders", "forms")
INLINE = {
    "synonym": "syn|synonyms|syn-lite",
    "approximateSynonym": "nearsyn|near-syn",
    "antonym": "ant|antonyms",
    "hypernym": "hyper|hypernyms",
    "hyponym": "hypo|hyponyms",
    "meronym": "mer|mero|meronyms",
    "holonym": "hol|holo|holonyms",
    "troponym": "troponyms",
    "coordinateTerm": "cot|coord|coordinate terms",
}
SECTIONS = {f"{kind.capitalize()}s": kind for kind in INLINE if kind.islower()} | {
    "Coordinate terms": "coordinateTerm",
    "Derived terms": "derivedTerm",
    "Related terms": "relatedTerm",
    "Alternative forms": "alternativeForm",
}
DEBRIS = re.compile(r"\{\{|\}\}|\[\[|\]\]|''|<[a-z/<!]|&#?\w+;|\||\bthumb\b\W+\d+px")
SHOWS_NO_DEFINITION = re.compile(r"(\{\{(lb|label|context|rfdef|senseid)\b[^{}]*\}\}|[\s:])*")


@dataclass
class Census:
    definitions: Counter = field(default_factory=Counter)  # by title
    relations: Counter = field(default_factory=Counter)  # by title, kind and target, each once
    translations: Counter = field(default_factory=Counter)  # by title and word, each once
    ipa: Counter = field(default_factory=Counter)  # these four likewise
    examples: Counter = field(default_factory=Counter)
    genders: Counter = field(default_factory=Counter)
    forms: Counter = field(default_factory=Counter)
    without_text: int = 0  # definitions
    glosses: list = field(default_factory=list)

    def missing_from(self, other, part):
        return getattr(self, part) - getattr(other, part)

    def share_in(self, other, part):
        return 1 - self.missing_from(other, part).total() / max(getattr(self, part).total(), 1)


def comparable(word):
    letters = unicodedata.normalize("NFKD", word.replace("_", " "))
    return " ".join("".join(letter for letter in letters if not unicodedata.combining(letter)).split())


def arguments(text, names):
    """Give the positional arguments, after the language, of each such template that holds no other."""
    for inner in re.findall(r"\{\{(?:" + names + r")\s*\|([^{}]*)\}\}", text):
        if not names.startswith("t"):
            inner = re.sub(r"\]\] ?[,/] ?\[\[", "]]|[[", re.sub(r"(?<=\]\]) \([^()|]*\)", "", inner))
        values = [re.sub(r"<.*>", "", value).strip() for value in unlinked(inner).replace("''", "").split("|")]
        positional = [value for value in values if "=" not in value]
        yield positional if any(value.startswith("lang=") for value in values) else positional[1:]


def listed_words(body):
    for values in arguments(body, r"(?:col|der|rel|hyp|syn)(?:\d|-auto)?(?:-u)?"):
        yield from (word for value in values for word in re.split(r",(?=[^\s\d])", value))
    for values in arguments(body, "alt|alter"):
        yield from values[: values.index("")] if "" in values else values
    for values in arguments(body, "l|link|l-lite"):
        yield from values[:1]
    for line in re.findall(r"(?m)^\*.*", re.sub(r"\{\{(?:[^{}]|\{\{[^{}]*\}\})*\}\}", "", body)):
        yield from re.findall(r"\[\[([^\]|]+)", re.sub(r"\(''.*?\)", "", line))  # not those in an italic note


def count_page(census, title, text, redirects, code):
    found = []
    for kind, names in INLINE.items():
        for line in re.findall(r"(?m)^#.*", text):
            found += [(kind, word) for values in arguments(line, names) for word in values]
    _, *parts = re.split(r"(?m)^=+ *([^=\n]+?) *=+ *$", text)
    sections = list(zip(parts[::2], parts[1::2], strict=True))
    count_entries(census, comparable(title), sections, code, comparable)
    for heading, body in sections:
        if heading in SECTIONS:
            found += [(SECTIONS[heading], word) for word in listed_words(body)]
        elif not re.match("Etymology|Usage notes|References|Pronunciation", heading):
            lines = re.findall(r"(?m)^#+(?![#:*])(.*)", body)
            census.definitions[comparable(title)] += len(lines)
            census.without_text += sum(bool(SHOWS_NO_DEFINITION.fullmatch(line)) for line in lines)
    for kind, word in found:
        word = word.partition("#")[0].strip()
        if re.search(r"\w", word) and ":" not in word:
            census.relations[comparable(title), kind, comparable(redirects.get(word, word))] = 1
    for values in arguments(text, r"tt?[+ø-]?|tt?[+-]check|t-simple"):
        if values and values[0]:
            census.translations[comparable(title), comparable(values[0])] = 1


def count_dump(path, code="en", language="English"):
    texts, redirects = {}, {}
    with (bz2.open if path.suffix == ".bz2" else open)(path, "rb") as file:
        for _, page in ElementTree.iterparse(file):
            if page.tag.endswith("}page") and page.findtext("{*}ns", "0") == "0":
                title, text = page.findtext("{*}title"), page.findtext("{*}revision/{*}text") or ""
                if target := re.match(r"(?i)#redirect:? *\[\[([^\]#|]+)", text):
                    redirects[title] = target[1]
                texts[title] = re.sub(r"(?s)<!--.*?-->|<ref[^>/]*>.*?</ref>", "", text)
    census = Census()
    for title, text in texts.items():
        if part := re.search(rf"(?ms)^== *{language} *==.*?(?=^==[^=]|\Z)", text):
            count_page(census, title.removesuffix("/translations"), part[0], redirects, code)
    return census


def count_triples(folder):
    pairs = defaultdict(list)
    for triple in triples_in(folder):
        pairs[re.split("[#/]", triple.predicate.value)[-1]].append((triple.subject.value, triple.object.value))

    def title(page):
        return comparable(unquote(re.split("/(?:eng|fra|deu)/", page, maxsplit=1)[-1]).replace("!slash!", "/"))

    owners = {entry: title(page) for page, entry in pairs["describes"] if "/__ee_" not in page}
    owners |= {sense: owners[entry] for entry, sense in pairs["sense"]}
    owners |= {translation: owners[entry] for translation, entry in pairs["isTranslationOf"]}
    census = Census(Counter(owners[entry] for entry, _ in pairs["sense"]))
    for kind in {*INLINE, *SECTIONS.values()}:
        for subject, page in pairs[kind]:
            census.relations[owners.get(subject) or title(subject), kind, title(page)] = 1
    census.translations.update((owners[subject], comparable(word)) for subject, word in pairs["writtenForm"])
    owners |= {node: owners[owner] for key in ("canonicalForm", "otherForm", "example") for owner, node in pairs[key]}
    inflected, examples = ({node for _, node in pairs[key]} for key in ("otherForm", "example"))
    census.ipa.update((owners[form], ipa) for form, ipa in pairs["phoneticRep"])
    census.examples.update((owners[node], opening(text)) for node, text in pairs["value"] if node in examples)
    census.genders.update((owners[entry], gender.rpartition("#")[2]) for entry, gender in pairs["gender"])
    census.forms.update((owners[form], comparable(word)) for form, word in pairs["writtenRep"] if form in inflected)
    values = dict(pairs["value"])
    census.glosses = [values[definition] for _, definition in pairs["definition"]]
    census.without_text = len(pairs["sense"]) - len(census.glosses)
    return census


def count_both(dump, folder, code="en", name="English"):
    done = run_lexweave("extract", dump, "--out", folder, "--language", code, "--jobs", 1)
    assert done.returncode == 0, done.stderr
    return count_dump(dump, code, name), count_triples(folder)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        written, extracted = count_both(Path(sys.argv[1]), Path(scratch), *sys.argv[2:])
    for part in PARTS:
        missing = list(written.missing_from(extracted, part))
        print(f"{part}: {written.share_in(extracted, part):.2%} of {getattr(written, part).total()}", missing[:40])
    print("glosses:", len(extracted.glosses), "with debris:", sum(bool(DEBRIS.search(g)) for g in extracted.glosses))
    print("empty:", extracted.without_text, "of which the wiki shows no definition:", written.without_text)
