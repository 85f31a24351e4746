"""Edits on the real pages: every French and German one, and every eighth English one. `pytest -s` shows the counts."""

import random
from collections import Counter
from itertools import islice

import pytest

from lexweave.errors import EditRefusedError
from lexweave.model import Kind
from lexweave.wiktionary import dump
from lexweave.wiktionary.edition import Context
from lexweave.wiktionary.editions import EDITIONS
from lexweave.wiktionary.edits import add_synonym, lists_with, remove_synonym
from tests.wiktionary.listed_pages import placed

WORD = "mot neuf"
SYNONYMS = (Kind.SYNONYM, Kind.NEAR_SYNONYM)
LANGUAGES = [("en", "en"), ("en", "it"), ("fr", "fr"), ("fr", "en"), ("de", "de"), ("de", "en")]


@pytest.fixture(scope="module", params=LANGUAGES, ids="-".join)
def wiki(request, shared):
    """An edition, a reader, and each real page that has entries in its language."""
    code, language = request.param
    reader = EDITIONS[code].reader(language, Context())
    pages = []
    for path in sorted((shared / "data/real").rglob(f"{code}wiktionary-*")):
        for raw_title, namespace, _, _, xml in islice(dump.newest_revisions(path), 0, None, 8 if code == "en" else 1):
            title, text = dump.title_text(raw_title), dump.wikitext(xml)
            if not namespace and (page := reader.read(title, text)):
                pages.append((page, text))
    return EDITIONS[code], reader, pages


def relations(page):
    """Count the relations by place. Those of an entry with one sense are that sense's, as in the triples."""
    return Counter(
        (
            index,
            entry.senses[0].number if len(entry.senses) == 1 else number,
            found.kind,
            found.target,
            found.qualifiers,
        )
        for index, entry in enumerate(page.entries)
        for number, found in placed(entry)
    )


def test_an_added_synonym_is_found_on_its_sense_and_removing_it_restores_the_text(wiki):
    edition, reader, pages = wiki
    chance, entries, refused = random.Random(1), 0, 0
    for page, text in pages:
        before = relations(page)
        for index, entry in enumerate(page.entries):
            entries += 1
            sense = chance.choice(entry.senses).number if entry.senses else "1"
            kind = chance.choice(SYNONYMS) if edition.code != "en" else Kind.SYNONYM
            place = (edition, reader.language, page.title)
            try:
                added = add_synonym(*place, text, index, sense, WORD, near=kind is Kind.NEAR_SYNONYM, into="")
            except EditRefusedError:
                refused += 1
                continue
            assert relations(reader.read(page.title, added)) == before + Counter([(index, sense, kind, WORD, ())])
            assert remove_synonym(*place, added, index, sense, WORD) == text, page.title
    print(f"\n{edition.code}, {reader.language}: {refused} of {entries} additions refused")
    assert refused < 0.03 * entries


def test_removing_a_listed_synonym_leaves_the_others_with_their_qualifiers(wiki):
    edition, reader, pages = wiki
    chance, tried, refused = random.Random(1), 0, 0
    for page, text in pages:
        before = relations(page)
        listed = [key for key in before if key[2] in SYNONYMS]
        for index, sense, _, word, _ in chance.sample(listed, min(len(listed), 2 if edition.code == "en" else 20)):
            tried += 1
            try:
                place = (edition, reader.language, page.title, text, index, sense, word)
                removed = remove_synonym(*place, lists=[found.key for found in lists_with(*place)])
            except EditRefusedError:
                refused += 1
                continue
            gone = {key for key in listed if (*key[:2], key[3]) == (index, sense, word)}
            kept = Counter({key: count for key, count in before.items() if key not in gone})
            assert relations(reader.read(page.title, removed)) == kept, (page.title, word)
    print(f"\n{edition.code}, {reader.language}: {refused} of {tried} removals refused")
    assert refused < 0.1 * tried
