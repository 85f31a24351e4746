"""A small publication in two languages, with the words that trouble each format."""

import pytest

import lexweave
from tests.support import noun, write_dump

SOFA = """==English==

===Etymology===
From {{bor|en|fr|sofa}}.

===Pronunciation===
* {{IPA|en|/ˈsoʊfə/|a=US}}

===Noun===
{{en-noun}}

# A long upholstered seat for several people.
#: {{syn|en|couch|settee|davenport|arse-rest}}
#: {{hyper|en|furniture}}
#: {{ux|en|We sat on the '''sofa''' & talked.}}

====Translations====
{{trans-top|upholstered seat}}
* French: {{t|fr|canapé|m}}
{{trans-bottom}}
"""
ENGLISH = {
    "sofa": SOFA,
    "couch": noun(
        "# A long upholstered seat; a [[sofa]].", "#: {{syn|en|sofa|settee}}", "# A preliminary coat of paint."
    ),
    "settee": noun("# A long upholstered seat; a [[sofa]].", "#: {{syn|en|sofa|couch}}"),
    "davenport": noun("# {{lb|en|dated}} A [[sofa]].", "#: {{syn|en|sofa}}"),
    "arse-rest": noun("# {{lb|en|vulgar}} A [[sofa]].", "#: {{syn|en|sofa}}"),
    "furniture": noun("# The movable articles of a room.", "#: {{hypo|en|sofa}}"),
    "primer": noun("# A preliminary coat of paint.", "#: {{syn|en|couch}}"),
    "day": noun("# The time of light.", "#: {{ant|en|night}}", "#: {{syn|en|daytime|light of day}}"),
    "daytime": noun("# The time of light; [[day]].", "#: {{syn|en|day}}"),
    "day bed": noun("# A seat to sleep on.", "#: {{syn|en|couch}}"),
    "light of day": noun("# The time of light; [[day]].", "#: {{syn|en|day}}"),
    "night": noun("# The time of darkness.", "#: {{ant|en|day}}"),
    "&": noun('# The sign for "and", as in 1 < 2 & 3 | 4.', "#: {{syn|en|ampersand}}"),
    "ampersand": noun('# The sign for "and".', "#: {{syn|en|&}}"),
    "Éclair": noun("# A long pastry with cream.", "#: {{syn|en|cream puff}}"),
    "éclair": noun("# A flash of lightning.", "#: {{syn|en|bolt}}"),
    "sofas": noun("# {{plural of|en|sofa}}"),
}
FRENCH = {
    word: "== {{langue|fr}} ==\n=== {{S|nom|fr}} ===\n# " + gloss + "\n==== {{S|synonymes}} ====\n" + f"* [[{other}]]"
    for word, gloss, other in [("canapé", "Long siège à dossier.", "divan"), ("divan", "[[canapé|Canapé]].", "canapé")]
}


@pytest.fixture(scope="session")
def published(tmp_path_factory):
    """The output folder. Do not change it."""
    folder = tmp_path_factory.mktemp("published [1]")
    dumps = [write_dump(folder / "en.xml", ENGLISH), write_dump(folder / "fr.xml", FRENCH, "fr")]
    lexweave.build(dumps, folder / "data", jobs=1)
    return folder / "data"
