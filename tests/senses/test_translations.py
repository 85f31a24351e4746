"""Links between lexicons."""

from copy import replace

import numpy as np
import polars as pl
import pytest
from pyoxigraph import RdfFormat, Store

from lexweave.evaluation.links import score_choices
from lexweave.evaluation.links_choices import ChoiceSet
from lexweave.evaluation.links_gold import TranslationLabel
from lexweave.graph.space import GlossSpace
from lexweave.rdf.guesses import save_guesses
from lexweave.rdf.iris import Iris
from lexweave.rdf.lexicon import SCHEMAS, Lexicon
from lexweave.rdf.shelf import Shelved
from lexweave.rdf.turtle import HEADER
from lexweave.senses import linker
from lexweave.senses.across import bridge
from lexweave.senses.across import linker as across
from lexweave.senses.stage import link_translations
from lexweave.senses.weights import Weights
from lexweave.settings import LinkMethod
from tests.senses.lexicons import lexicon, table
from tests.support import select

BASE = "http://example.org/"
ENGLISH = {
    "bank": [
        "A company that keeps money.",
        "The edge of a river.",
        table("company", fr="banque", it="banca"),
        table("edge of a river", fr="bord", it="riva"),
    ],
    "money": ["What one pays with.", table("", fr="argent")],
    "river": ["A large stream.", table("stream", fr="rivière")],
}
FRENCH = {
    "argent": ["Métal blanc.", "Monnaie."],
    "banque": ["Mise du joueur.", "Entreprise qui garde l’argent."],
    "bord": ["Côté d’un navire.", "Terrain le long d’une rivière."],
}
ITALIAN = {"banca": ["bench", "bank"], "riva": ["rope of a sail", "edge of a river, shore"]}


@pytest.fixture
def shelve(tmp_path):
    """Save a lexicon with its table links, as a build leaves it."""

    def run(name, words, *, model=False):
        gloss_language, language = name[:2], name[-2:]
        rows, work, iris = lexicon(words), tmp_path / name.replace(":", "-"), Iris(BASE, gloss_language)
        prefix = iris.namespace + ("" if language == gloss_language else f"_{language}__")
        named = pl.when(pl.col("iri") != "").then(prefix + pl.col("iri").str.replace_all("[ /]", "_")).otherwise("iri")
        tables = {name: rows.table(name) for name in SCHEMAS}
        tables |= {name: tables[name].with_columns(iri=named) for name in ("entries", "senses", "tables")}
        tables["translations"] = rows.translations.with_columns(name=pl.format("{}_{}", "language", "table"))
        rows = Lexicon(language, gloss_language, **tables)
        rows.save(work / "lexicon")
        if model:
            GlossSpace.fit(rows, work / "kept", work)
        linker.prepare(rows, LinkMethod.WEIGHTED, work, work / "kept")
        save_guesses(work / "lexicon", "table_links", linker.tables(work, np.arange(len(rows.entries))))
        return Shelved(name, language, gloss_language, iris, len(rows.entries), work / "lexicon", work / "kept")

    return run


def linked(source, *targets, **options):
    """Give {(source sense, target sense): confidence}."""
    iris = source.lexicon().senses["iri"]
    return {
        (iris[row["source"]].rpartition("/")[2], row["target"].rpartition("/")[2]): row["confidence"]
        for guesses in link_translations(source, targets, BASE + "run", **options).values()
        for row in guesses.tables["translation_links"].to_dicts()
    }


def test_glosses_of_two_editions_are_compared_through_the_dictionary(shelve):
    links = linked(shelve("en", ENGLISH), shelve("fr", FRENCH))
    assert {("bank#1", "banque#2"), ("bank#2", "bord#2")} <= set(links)


def test_a_foreign_entry_is_chosen_by_its_gloss_or_by_naming_the_source(shelve):
    links = linked(shelve("en", ENGLISH), shelve("en:it", ITALIAN))
    assert set(links) == {("bank#1", "_it__banca#2"), ("bank#2", "_it__riva#2")}


def test_another_edition_reaches_foreign_entries_through_its_english_translations(shelve):
    french = {"rive": ["Bord.", table("bord", en="shore", it="riva")]}
    assert set(linked(shelve("fr", french), shelve("en:it", ITALIAN))) == {("rive#1", "_it__riva#2")}


def test_translations_without_a_heading_start_from_an_only_sense(shelve):
    english = {"sole": ["A fish.", table("", fr="sole")], "pole": ["A rod.", "An end.", table("", fr="sole")]}
    assert set(linked(shelve("en", english), shelve("fr", {"sole": ["Poisson."]}))) == {("sole#1", "sole#1")}


def test_a_translation_in_return_decides_where_glosses_say_nothing(shelve):
    english = {"mole": ["A digger.", table("digger", fr="taupe", de="Maulwurf")]}
    french = {"taupe": ["Espion.", "Animal.", table("", "2", en="mole", de="Maulwurf"), table("", "1", en="spy")]}
    assert set(linked(shelve("en", english), shelve("fr", french))) == {("mole#1", "taupe#2")}


def test_a_guess_among_senses_that_nothing_tells_apart_is_not_sure(shelve):
    [chance] = linked(shelve("en", {"a": ["One.", table("one", fr="b")]}), shelve("fr", {"b": ["", "", ""]})).values()
    assert chance < 0.7


@pytest.mark.parametrize(("written", "title"), [("соба́ка", "собака"), ("mēnsa", "mensa"), ("café", "café")])
def test_marks_that_titles_leave_out_do_not_hide_a_word(shelve, written, title):
    source, target = {"thing": ["One.", table("one", xx=written)]}, {title: ["thing"], "cafe": ["thing"]}
    assert set(linked(shelve("en", source), shelve("en:xx", target))) == {("thing#1", f"_xx__{title}#1")}


def test_another_part_of_speech_is_a_last_resort(shelve):
    source = shelve("en", {"run/verb": ["To hurry.", table("hurry", it="corsa", es="correr")]})
    targets = shelve("en:it", {"corsa": ["run"]}), shelve("en:es", {"correr": ["run"], "correr/verb": ["run"]})
    links = linked(source, *targets)
    assert links.pop(("run_verb#1", "_it__corsa#1")) <= 0.5 < links.pop(("run_verb#1", "_es__correr_verb#1"))
    assert not links


def test_two_translations_that_say_the_same_make_one_link_that_rests_on_both(shelve):
    english = {"dog": ["A hound.", table("hound", "1", it="cane"), table("pet", "1", it="cane")]}
    [guesses] = link_translations(shelve("en", english), [shelve("en:it", {"cane": ["dog"]})], BASE + "run").values()
    store = Store()
    store.load(HEADER.encode() + guesses.turtle, RdfFormat.TURTLE)
    rows = select(store, "SELECT ?l ?from { ?l a vartrans:Translation ; prov:wasDerivedFrom ?from }")
    assert [origin for _, origin in rows] == [f"{BASE}en/__tr_it_0_dog", f"{BASE}en/__tr_it_1_dog"]
    assert (len({link for link, _ in rows}), len(store)) == (1, 7)


def test_links_depend_neither_on_the_other_targets_nor_on_the_batches(shelve, monkeypatch):
    source = shelve("en", ENGLISH | {"shore": ["The edge of a sea.", table("edge", es="orilla")]})
    targets = shelve("fr", FRENCH), shelve("en:it", ITALIAN), shelve("en:es", {"orilla": ["hem", "edge of a lake"]})
    together = linked(source, *targets, shelve("en:xx", {"other": ["word"]}))
    monkeypatch.setattr(across, "PAIRS_AT_ONCE", 1)
    assert together == {pair: chance for target in targets for pair, chance in linked(source, target).items()}


def test_editions_are_aligned_on_unambiguous_words_and_a_refresh_uses_what_was_learnt(shelve, monkeypatch):
    monkeypatch.setattr(bridge, "MIN_ALIGNED", 100)
    monkeypatch.setattr("lexweave.senses.ranking.TRUSTED_STEMS", 1)
    english, french, pick = {}, {}, np.random.default_rng(0).choice
    for n in range(300):
        english[f"w{n}"] = [" ".join(f"e{n % 6}x{k}" for k in pick(9, 4)), table("", fr=f"m{n}")]
        french[f"m{n}"] = [" ".join(f"f{n % 6}y{k}" for k in pick(9, 4))]
    for n in range(6):
        english[f"asked{n}"] = [f"e{n}x1 e{n}x2", table("", fr="tout")]
    french["tout"] = [f"f{n}y3 f{n}y4" for n in range(6)]
    source, target = shelve("en", english, model=True), shelve("fr", french, model=True)
    asked = {pair: chance for pair, chance in linked(source, target).items() if pair[0].startswith("asked")}
    assert len(asked) >= 5 and set(asked) <= {(f"asked{n}#1", f"tout#{n + 1}") for n in range(6)}

    rows = source.lexicon()
    replace(rows, translations=rows.translations.filter(word="tout")).save(source.folder.with_name("part"))
    assert linked(replace(source, folder=source.folder.with_name("part")), target, train=False) == asked


def test_labelled_translations_are_scored_and_one_without_a_link_is_wrong(shelve):
    def label(entry, heading, word, *senses):
        return TranslationLabel("en", entry, heading, "fr", word, frozenset(senses))

    labels = [
        label("bank", "company", "banque", "banque#2"),
        label("bank", "edge of a river", "bord", "bord#1"),
        label("river", "stream", "rivière", "rivière#1"),
        label("gone", "gone", "bord", "bord#1"),
    ]
    labelled = ChoiceSet.of_translations(labels, [shelve("en", ENGLISH), shelve("fr", FRENCH)])
    report = score_choices(labelled, Weights.shipped())
    assert (report.labels, report.links.top1, report.left_out) == (3, 1 / 3, ["gone (gone) bord"])
