import pytest

from tests.wiktionary.english_census import DEBRIS
from tests.wiktionary.listed_census import count_both

FILES = [
    "frwiktionary-modern.xml.bz2",
    "frwiktionary-old.xml.bz2",
    "dewiktionary-modern.xml.bz2",
    "dewiktionary-old.xml.bz2",
    "excerpts/dewiktionary-20241020.xml",
]


@pytest.fixture(scope="module", params=FILES)
def counts(request, shared, tmp_path_factory):
    return count_both(shared / "data/real" / request.param, tmp_path_factory.mktemp("extract"))


@pytest.mark.parametrize("part", ["definitions", "relations", "translations"])
def test_the_triples_hold_what_an_independent_count_finds(counts, part):
    written, extracted = counts
    assert getattr(written, part).total() > 100
    assert written.share_in(extracted, part) >= 0.99, list(written.missing_from(extracted, part))


def test_glosses_hold_no_debris_and_are_seldom_empty(counts):
    written, extracted = counts
    assert sum(bool(DEBRIS.search(gloss)) for gloss in extracted.glosses) < 0.002 * len(extracted.glosses)
    assert extracted.without_text - written.without_text < 0.02 * len(extracted.glosses)
