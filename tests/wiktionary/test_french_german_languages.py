"""Which languages a French or German page has, told from its raw XML."""

from lexweave.wiktionary.editions import EDITIONS


def test_french_sections_are_named_by_the_wikis_codes():
    text = "== {{langue|fr}} ==\nDu {{langue|la}}.\n=={{langue|conv}}==\n{{=en=}}\n== {{langue|?}} =="
    assert EDITIONS["fr"].languages_in(f"<text>{text}</text>".encode()) == ["fr", "conv", "en", ""]


def test_german_sections_are_named_by_code_where_the_name_has_one():
    names = ["Deutsch", "Lateinisch", "Niederl&#228;ndisch", "Umschrift"]
    text = "\n".join(f"== a ({{{{Sprache|{name}}}}}) ==\n:[1] [[Sprache|Sprachen]]" for name in names)
    assert EDITIONS["de"].languages_in(f"<text>{text}</text>".encode()) == ["de", "la", "nl", ""]


def test_with_no_language_the_support_pages_of_all_are_kept():
    assert EDITIONS["fr"].is_support("Catégorie:Oiseaux en italien", 14, None)
    assert not EDITIONS["fr"].is_support("Catégorie:Oiseaux en italien", 14, "fr")
    assert EDITIONS["de"].is_support("Kategorie:Anatomie (Englisch)", 14, None)
    assert not EDITIONS["de"].is_support("Kategorie:Substantiv (Englisch)", 14, None)
