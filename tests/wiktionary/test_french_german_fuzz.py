import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lexweave.languages.codes import language_tag
from tests.wiktionary.listed_pages import french, german, placed, reader_of

SIGNS = [
    *"{}[]()|=:;,/*#<>&'- \n\n\n",
    "{{",
    "}}",
    "[[",
    "]]",
    "''",
    "'''",
    "<!--",
    "-->",
    "<ref>",
    "</ref>",
    "a",
    "Ab",
    "1",
    "²",
]
PIECES = {
    "fr": [
        *(
            "\n# ",
            "\n## ",
            "\n* ",
            "\n; ",
            "[[mot]]",
            "{{lien|",
            "{{trad+|en|",
            "{{trad-début|",
            "{{(|",
            "{{)}}",
            "{{cf|",
        ),
        *("\n==== {{S|synonymes}} ====\n", "\n==== {{S|traductions}} ====\n", "\n{{-flex-nom-|fr}}\n", "{{lexique|"),
        *("{{colonnes|\n", "{{variante de|", "{{nombre romain|", " (1 à 2)", "\n== {{langue|fr}} ==\n", "{{T|en}} : "),
        *("\n#* ", "\n#*: ", "{{exemple|", "{{source|", "{{pron|", "{{étyl|la|fr|", "{{compos|", "{{laé|fr|", "|de="),
        *("\n{{fr-accord-cons|", "\n{{fr-accord-comp-mf|", "\n{{fr-rég|p=", "\n'''mot''' ", "{{écouter|", " du latin "),
    ],
    "de": [
        *(
            "\n:[1] ",
            "\n::[a] ",
            "\n:[1–3] ",
            "\n*",
            "[[Wort]]",
            "{{Ü|en|",
            "{{Üxx|",
            "{{Ü-Tabelle|",
            "{{K|",
            "{{ugs.|:}}",
        ),
        *("\n{{Synonyme}}\n", "\n{{Bedeutungen}}\n", "\n==== {{Übersetzungen}} ====\n", "\n{{Grundformverweis|"),
        *("\n{{Grammatische Merkmale}}\n", "{{Übersetzungen umleiten|", "\n=== {{Wortart|Verb}} ===\n", "{{en}}: "),
        *("{{Lautschrift|", "{{Pl.2}}", "|Dativ Plural=", " von lateinisch ", "{{Literatur|Titel=", "{{m}}", " nicht "),
    ],
}
PAGES = {"fr": french, "de": german}
OPENINGS = {
    "fr": [
        *("# ", "# a\n#* ", "{{fr-rég|", "=== {{S|étymologie}} ===\n: ", "=== {{S|prononciation}} ===\n* "),
        *("==== {{S|synonymes}} ====\n* ", "==== {{S|traductions}} ====\n* "),
    ],
    "de": [
        *("{{Bedeutungen}}\n:[1] ", "{{Beispiele}}\n:[1] ", "{{Herkunft}}\n:", "{{Aussprache}}\n:{{Lautschrift|a}}"),
        *("{{Deutsch Substantiv Übersicht|Plural=", "{{Synonyme}}\n:[1] ", "==== {{Übersetzungen}} ====\n*"),
    ],
}


@pytest.mark.parametrize("edition", PIECES)
@settings(max_examples=400)
@given(data=st.data())
def test_any_markup_gives_a_well_formed_page(edition, data):
    pieces = data.draw(st.lists(st.sampled_from(SIGNS + PIECES[edition] * 2), max_size=50))
    page = reader_of(edition).read(
        "mot", PAGES[edition](data.draw(st.sampled_from(OPENINGS[edition])) + "".join(pieces))
    )
    for entry in page.entries:
        numbers = [sense.number for sense in entry.senses]
        assert all(numbers) and len(set(numbers)) == len(numbers)
        assert all(sense.parent in ("", *numbers[:place]) for place, sense in enumerate(entry.senses))
        assert all(relation.target.strip() for _, relation in placed(entry))
        assert all(found.word.strip() for found in [*entry.forms, *entry.etymons])
        assert all(sound.ipa for sound in entry.pronunciations)
        assert all(example.text for sense in entry.senses for example in sense.examples)
        for table in entry.tables:
            assert set(table.numbers) <= set(numbers)
            assert all(found.word and language_tag(found.language) for found in table.translations)


@pytest.mark.parametrize("edition", PIECES)
@pytest.mark.parametrize("opening", ["{{a|", "[[a|", "(a ", "''a", "<ref>", "{{trad|en|", "{{Ü|en|"])
def test_unclosed_markup_does_not_cost_the_next_entry(edition, opening):
    closed = [line for line in OPENINGS[edition] if line.count("{{") == line.count("}}")]
    broken = "\n".join(line + opening * 10_000 for line in closed)
    sound = PAGES[edition](OPENINGS[edition][0] + "Sinn")
    reader = reader_of(edition)
    page = reader.read("mot", PAGES[edition](broken, sound))
    assert page.entries[-1].senses[0].gloss == "Sinn"
    assert ("unclosed-template" in reader.diagnostics.counts) == opening.startswith("{{")
