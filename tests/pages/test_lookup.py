import pytest

from lexweave.lookup import evidence, translations
from lexweave.lookup.dictionary import Dictionary, UnknownWordError, look_up
from lexweave.lookup.views import Lemma, TranslationView
from lexweave.model import FormKind, Kind
from lexweave.store.generations import current
from tests.support import select


@pytest.fixture(scope="module")
def dictionary(sample_data):
    return Dictionary(current(sample_data))


@pytest.fixture(scope="module")
def views(dictionary):
    return [dictionary.word(word) for word in dictionary.index.common_words(1000)]


def senses(view):
    return [sense for entry in view.entries for sense in entry.senses]


def relation(view, word):
    return next((sense, found) for sense in senses(view) for found in sense.relations if found.word == word)


def candidates(view):
    return [candidate for entry in view.entries for candidate in entry.candidates]


def test_a_word_has_its_senses_labels_translations_and_revision(dictionary):
    view = dictionary.word("accept")
    [entry] = view.entries
    assert view.revision.endswith("oldid=1")
    assert [(sense.number, sense.labels) for sense in entry.senses] == [
        ("1", ["transitive"]),
        ("2", ["transitive"]),
        ("3", ["medicine"]),
    ]
    assert entry.senses[1].gloss == "To regard a claim as true."
    [table] = entry.translations
    assert (table.gloss, table.senses, entry.translation_count) == ("take what is offered", ["1"], 5)
    assert table.translations[0] == TranslationView("de", "akzeptieren")


def test_each_relation_has_the_link_of_its_own_sense(dictionary):
    first, _, third = senses(dictionary.word("accept"))
    [[offer], [organ]] = (
        [link for found in sense.relations if found.kind is Kind.ANTONYM for link in found.links]
        for sense in (first, third)
    )
    assert (offer.target.number, organ.target.number) == ("2", "3")
    assert organ.target.gloss == "Of a body, to attack a transplanted organ."
    assert not (organ.stated or organ.source_inferred)


def test_a_target_that_an_editor_named_is_stated(dictionary):
    [link] = relation(dictionary.word("leaf"), "sheet")[1].links
    assert (link.stated, link.decided_by) == (True, "editor")


def test_the_views_hold_every_link_of_the_store_once(dictionary, views):
    links = [link for view in views for sense in senses(view) for found in sense.relations for link in found.links]
    query = """SELECT ?link ?target (BOUND(?inferred) AS ?moved) {
        ?link a vartrans:SenseRelation ; vartrans:target ?target OPTIONAL { ?link lw:sourceInferred ?inferred } }"""
    shown = [(link.iri, link.target.iri, str(link.source_inferred).lower()) for link in links]
    assert sorted(shown) == select(dictionary.store, query)
    assert any(link.source_inferred for link in links)


def test_a_relation_that_moved_under_a_sense_is_not_also_left_on_its_entry(dictionary):
    entry = dictionary.word("start").entries[0]
    moved = {found.word for sense in entry.senses for found in sense.relations if found.hint}
    assert moved
    assert not moved & {found.word for found in entry.relations}
    assert {sense.depth for sense in entry.senses} == {0, 1}


def test_a_form_names_its_lemma(dictionary):
    assert senses(dictionary.word("began"))[0].form_of == Lemma(FormKind.INFLECTION, "begin")


def test_people_see_only_a_few_candidates_above_the_floor(dictionary, views):
    query = """SELECT ?candidate { ?candidate a lw:SynonymCandidate ; lexinfo:confidence ?confidence ; lw:rank ?rank ;
        prov:wasGeneratedBy/lw:displayFloor ?floor FILTER (?confidence >= ?floor && ?rank <= 5) }"""
    shown = sorted((candidate.iri,) for view in views for candidate in candidates(view))
    assert shown == select(dictionary.store, query) != []


def test_a_candidate_is_explained(dictionary):
    [settee] = [found for found in candidates(dictionary.word("sofa")) if found.word == "settee"]
    assert TranslationView("fr", "canapé") in settee.evidence.translations
    assert "translations" in settee.evidence.kinds
    assert settee.sense.number == "1"


def test_a_hidden_candidate_is_left_out_of_both_look_ups(dictionary):
    best, *others = [found.word for found in candidates(dictionary.word("sofa"))]
    hidden = {("noun", best)}
    [entry] = dictionary.candidates("sofa", hidden)
    assert [found.word for found in entry.candidates][: len(others)] == others
    assert best not in [
        found.word for found in candidates(dictionary.view("sofa", dictionary.holdings["en"], hidden, None))
    ]
    assert dictionary.candidates("Sofa") == []


def test_a_brief_look_up_reads_only_the_reader_s_languages_of_a_long_entry(dictionary, monkeypatch):
    monkeypatch.setattr(translations, "LISTED_TRANSLATIONS", 4)
    [entry] = dictionary.word("accept", languages=["de"], brief=True).entries
    [table] = entry.translations
    assert (entry.translation_count, table.count, table.senses) == (5, 5, ["1"])
    assert table.translations == [TranslationView("de", "akzeptieren"), TranslationView("de", "annehmen")]


def test_an_unknown_word_gets_near_matches(dictionary):
    with pytest.raises(UnknownWordError, match="Did you mean 'accept'"):
        dictionary.word("acept")


def test_dbnary_s_own_files_can_be_looked_up(dbnary_data):
    view = look_up(dbnary_data, "MURE")
    assert (view.word, view.iri, view.revision) == ("mûre", "http://kaiko.getalp.org/dbnary/fra/mûre", None)
    [sense] = senses(view)
    assert sense.gloss == "Petit fruit noir de la ronce."
    assert [(found.word, found.has_entry) for found in sense.relations] == [("fruit des haies", False), ("baie", True)]
    assert sense.relations[1].links[0].target.number == "2"
    [table] = view.entries[0].translations
    assert (table.gloss, table.translations) == ("Fruit de la ronce", [TranslationView("en", "blackberry")])
    assert [sense.depth for sense in senses(look_up(dbnary_data, "baie"))] == [0, 0, 1]


def test_a_lexicon_without_pages_can_be_looked_up(ontolex_data):
    view = look_up(ontolex_data, "lorry")
    sense, hypernym = relation(view, "véhicule")
    assert (view.iri, sense.gloss) == ("urn:example:lorry", "A large road vehicle for goods.")
    assert (hypernym.kind, hypernym.links[0].target.gloss) == (Kind.HYPERNYM, "A means of transport.")
    [truck] = [found for found in candidates(view) if found.word == "truck"]
    assert truck.evidence.translations == [TranslationView("fr", "camion")]
    assert truck.evidence.gloss_words == ["vehicle", "goods"]


@pytest.mark.parametrize(
    ("word", "language", "form", "gender", "ipa"),
    [
        ("dog", "eng", "dogs", "", "/dɒɡ/"),
        ("eau", "fra", "eaux", "feminine", "o"),
        ("Haus", "deu", "Häuser", "neuter", "haʊ̯s"),
    ],
)
def test_forms_gender_and_sound_are_where_queries_for_dbnary_look(real_data, word, language, form, gender, ipa):
    store = Dictionary(current(real_data)).store
    entry = f"""?entry a ontolex:LexicalEntry ; dcterms:language lexvo:{language} ; lexinfo:partOfSpeech lexinfo:noun ;
        ontolex:canonicalForm ?lemma . ?lemma ontolex:writtenRep ?word FILTER (STR(?word) = "{word}")"""
    forms = f"SELECT ?form {{ {entry} ?entry ontolex:otherForm/ontolex:writtenRep ?form }}"
    genders = f"""SELECT (STRAFTER(STR(COALESCE(?a, ?b)), "#") AS ?gender) {{ {entry}
        OPTIONAL {{ ?lemma lexinfo:gender ?a }} OPTIONAL {{ ?entry lexinfo:gender ?b }} }}"""
    assert (form,) in select(store, forms)
    assert set(select(store, genders)) == {(gender,)}
    assert (ipa,) in select(store, f"SELECT ?ipa {{ {entry} ?lemma ontolex:phoneticRep ?ipa }}")


def test_shared_translations_that_are_looked_for_are_those_that_reading_finds(dictionary, monkeypatch):
    def shared(**options):
        [settee] = [found for found in candidates(dictionary.word("sofa", **options)) if found.word == "settee"]
        return set(settee.evidence.translations)

    read = shared()
    monkeypatch.setattr(evidence, "FEW_TRANSLATIONS", 0)
    assert shared() == read > shared(brief=True) >= {TranslationView("de", "Sofa"), TranslationView("fr", "canapé")}
