"""The quick test that spares a tiny lexicon the matrices."""

import pytest

from lexweave.settings import Settings
from lexweave.synonyms.tiny_lexicons import is_hopeless
from tests.senses.lexicons import lexicon, relation, table
from tests.synonyms.dictionaries import Run


@pytest.mark.parametrize(
    ("entries", "hopeless"),
    [
        ({"aqua": ["water"]}, True),
        ({"aqua": ["water"], "rigare/verb": ["water"]}, True),
        ({"aqua": ["water"], "ignis": ["fire"]}, True),
        ({"aqua": ["water", relation("synonym", "lympha")], "lympha": ["water"]}, True),
        ({"aqua": ["water"], "lympha": ["water"]}, False),
        ({"begin": ["start"], "start": ["set out"]}, False),
        ({"aqua": ["a", table("", de="Wasser")], "lympha": ["b", table("", de="Wasser")]}, False),
    ],
)
def test_a_lexicon_is_passed_over_only_if_it_would_get_nothing(tmp_path, entries, hopeless):
    assert is_hopeless(lexicon(entries), Settings(), ()) is hopeless
    assert not (hopeless and Run(lexicon(entries), tmp_path).lists())
