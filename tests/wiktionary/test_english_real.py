import pytest

from tests.wiktionary.english_census import DEBRIS, PARTS, count_both

DUMPS = [
    ("enwiktionary-modern.xml.bz2", "en", "English"),
    ("enwiktionary-old.xml.bz2", "en", "English"),
    ("enwiktionary-other-languages.xml.bz2", "it", "Italian"),
    ("excerpts/enwiktionary-20080613.xml", "en", "English"),
    ("excerpts/enwiktionary-20150224-pages-articles-multistream.xml.bz2", "en", "English"),
    ("excerpts/enwiktionary-20181001.xml.bz2", "en", "English"),
]


@pytest.mark.parametrize(("name", "code", "language"), DUMPS)
def test_real_pages_reach_the_triples_whole_and_clean(shared, tmp_path, name, code, language):
    written, extracted = count_both(shared / "data/real" / name, tmp_path, code, language)
    assert written.definitions
    assert written.relations
    for part in PARTS:
        assert written.share_in(extracted, part) >= 0.99, list(written.missing_from(extracted, part))[:20]
    glosses = extracted.glosses
    assert sum(bool(DEBRIS.search(gloss)) for gloss in glosses) < 0.002 * len(glosses)
    assert extracted.without_text - written.without_text < 0.02 * len(glosses)
