import re

import pytest

from tests.wiktionary import listed_entry_census
from tests.wiktionary.english_census import DEBRIS
from tests.wiktionary.listed_census import count_both, language_parts
from tests.wiktionary.listed_pages import reader_of

FILES = [
    "frwiktionary-modern.xml.bz2",
    "frwiktionary-old.xml.bz2",
    "dewiktionary-modern.xml.bz2",
    "dewiktionary-old.xml.bz2",
    "excerpts/dewiktionary-20241020.xml",
]


@pytest.fixture(scope="module", params=FILES)
def extraction(request, shared, tmp_path_factory):
    dump, folder = shared / "data/real" / request.param, tmp_path_factory.mktemp("extract")
    return dump, folder, count_both(dump, folder)


@pytest.fixture
def counts(extraction):
    return extraction[2]


def test_the_triples_hold_the_literal_parts_of_whole_entries(extraction):
    written, missing = listed_entry_census.compare(*extraction[:2])
    assert {"ipa", "genders", "examples"} <= written.keys()
    assert all(len(missing[part]) <= 0.01 * len(items) for part, items in written.items()), missing


def test_french_spelling_rules_give_the_forms_that_editors_wrote_out(shared):
    """The head line of a demonym names its feminine, and a form's own page has its lemma's table."""
    checked = []
    for title, text in language_parts(shared / "data/real" / FILES[0]):
        for table, feminine in re.findall(r"(\{\{fr-accord.*)\n.*équiv=([^|}]+)", text):
            checked.append((title, table, feminine))
        for table, lemma in re.findall(r"flexion.*\n(\{\{fr-(?:rég|accord).*\}\})\n.*\n#.*?\[\[([^#|\]]+)", text):
            checked.append((lemma, table, title))
    wrong = []
    for lemma, table, form in checked:
        (entry,) = (
            reader_of("fr").read(lemma, f"== {{{{langue|fr}}}} ==\n=== {{{{S|nom|fr}}}} ===\n{table}\n# Sens.").entries
        )
        wrong += [(lemma, form)] * (form not in [found.word for found in entry.forms])
    assert len(checked) > 100
    assert wrong == []


@pytest.mark.parametrize("part", ["definitions", "relations", "translations"])
def test_the_triples_hold_what_an_independent_count_finds(counts, part):
    written, extracted = counts
    assert getattr(written, part).total() > 100
    assert written.share_in(extracted, part) >= 0.99, list(written.missing_from(extracted, part))


def test_glosses_hold_no_debris_and_are_seldom_empty(counts):
    written, extracted = counts
    assert sum(bool(DEBRIS.search(gloss)) for gloss in extracted.glosses) < 0.002 * len(extracted.glosses)
    assert extracted.without_text - written.without_text < 0.02 * len(extracted.glosses)
