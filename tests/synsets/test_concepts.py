"""Which senses come together, and what is said of their concepts."""

from collections import Counter
from graphlib import TopologicalSorter
from itertools import combinations

import polars as pl
from hypothesis import given, settings
from hypothesis import strategies as st
from pyoxigraph import RdfFormat, Store

from lexweave.rdf.guesses import save_guesses
from lexweave.rdf.turtle import HEADER, count_triples
from lexweave.synsets import stage
from lexweave.synsets.clusters import MAX_MEMBERS, agglomerate
from lexweave.synsets.relations import consistent
from tests.support import select
from tests.synsets.shelves import RUN, clustered, shelved, synonyms

ROOM = {
    "sofa": "A long upholstered seat for several people.",
    "couch": "A sofa.",
    "settee": 'A long upholstered seat; a "sofa".',
    "furniture": "The movable articles of a room.",
    "furnishings": "Furniture.",
    "tree": "A large woody plant.",
}
LINKS = [*synonyms("sofa", "couch", "settee"), *synonyms("furniture", "furnishings"), ("furniture", "hyponym", "couch")]


def test_synonyms_share_a_concept_and_relations_are_lifted_as_guesses(tmp_path):
    own = shelved(tmp_path, ROOM, LINKS)
    concepts = clustered(own)
    assert set(concepts) == {"couch settee sofa", "furnishings furniture"}

    turtle, store = stage.cluster(own, None, set(), RUN).turtle, Store()
    store.load(HEADER.encode() + turtle, RdfFormat.TURTLE)
    assert count_triples(turtle) == len(store)
    guess = f"lexinfo:confidence ?p ; prov:wasGeneratedBy <{RUN}> FILTER (?p > 0.5 && ?p < 1)"
    defined = dict(select(store, f"SELECT ?c ?d {{ ?c a ontolex:LexicalConcept ; skos:definition ?d ; {guess} }}"))
    assert defined[concepts["furnishings furniture"]] == ROOM["furniture"]
    broader = (
        f"SELECT ?s ?t {{ [] vartrans:source ?s ; vartrans:target ?t ; vartrans:category lexinfo:hypernym ; {guess} }}"
    )
    assert select(store, broader) == [(concepts["couch settee sofa"], concepts["furnishings furniture"])]


def test_antonyms_never_meet_through_a_third_word(tmp_path):
    glosses = dict.fromkeys(("blessing", "curse", "spell"), "Words spoken to call down fortune.")
    links = [*synonyms("blessing", "spell"), *synonyms("curse", "spell")]
    assert set(clustered(shelved(tmp_path / "a", glosses, [*links, *synonyms("blessing", "curse")]))) == {
        "blessing curse spell"
    }
    opposed = [*links, *synonyms("blessing", "curse"), ("curse", "antonym", "blessing")]
    assert set(clustered(shelved(tmp_path / "b", glosses, opposed))) in ({"blessing spell"}, {"curse spell"})


def test_a_negating_prefix_keeps_words_apart(tmp_path):
    glosses = dict.fromkeys(("smoker", "non-smoker"), "A person, as regards tobacco.")
    assert clustered(shelved(tmp_path, glosses, synonyms(*glosses))) == {}


def test_a_feminine_is_no_synonym(tmp_path):
    glosses = {"Lyonnais": "Habitant de Lyon, en France.", "Lyonnaise": "Habitante de Lyon, en France."}
    assert clustered(shelved(tmp_path, glosses, synonyms(*glosses), language="fr")) == {}


def test_sister_terms_with_one_gloss_are_no_concept(tmp_path):
    glosses = ROOM | dict.fromkeys(("dace", "roach", "tench"), "A freshwater fish.")
    assert set(clustered(shelved(tmp_path, glosses, LINKS))) == {"couch settee sofa", "furnishings furniture"}


def test_lexicons_with_nothing_to_group_have_no_concept(tmp_path):
    assert clustered(shelved(tmp_path / "a", ROOM, [("sofa", "hypernym", "furniture")])) == {}
    assert clustered(shelved(tmp_path / "b", {"a": "", "b": ""}, synonyms("a", "b"))) == {}


def test_concepts_are_joined_through_translations(tmp_path):
    english = shelved(tmp_path / "en", ROOM, LINKS)
    glosses = {"canapé": "Long siège à dossier.", "divan": "Canapé."}
    french = shelved(tmp_path / "fr", glosses, synonyms(*glosses), language="fr")
    ours, theirs = clustered(english), clustered(french)
    link = {"source": sorted(ROOM).index("sofa"), "lexicon": "fr", "target": french.lexicon().senses["iri"][0]}
    save_guesses(english.folder, "translation_links", pl.DataFrame([link | {"confidence": 0.9}]))
    joined = stage.join(english, [french], RUN)["fr"]
    ((source, target, confidence),) = joined.tables["concept_links"].select("source", "target", "confidence").rows()
    assert (source, target) == (ours["couch settee sofa"], theirs["canapé divan"])
    assert 0.7 < confidence < 0.9
    assert b"skos:closeMatch" in joined.turtle
    assert stage.join(french, [english], RUN) == {}


def frame(pairs):
    return pl.DataFrame(
        pairs, {"one": pl.Int32, "other": pl.Int32, "chance": pl.Float64, "support": pl.Int64}, orient="row"
    )


@given(
    st.dictionaries(st.sampled_from(list(combinations(range(8), 2))), st.tuples(st.floats(0.5, 1), st.integers(2, 6)))
)
@settings(max_examples=40)
def test_only_senses_that_were_all_weighed_together_share_a_group(weights):
    pairs = [(*pair, *weight) for pair, weight in weights.items()]
    groups = agglomerate(frame(pairs))
    assert sorted(groups.rows()) == sorted(agglomerate(frame(pairs[::-1])).rows())
    for (senses,) in groups.group_by("group").agg("sense").select("sense").iter_rows():
        assert len(senses) > 1
        assert set(combinations(sorted(senses), 2)) <= set(weights)


def test_a_group_has_a_largest_size():
    groups = agglomerate(frame([(*pair, 0.99, 5) for pair in combinations(range(MAX_MEMBERS + 5), 2)]))
    assert sorted(Counter(groups["group"]).values()) == [5, MAX_MEMBERS]


@given(st.lists(st.tuples(st.sampled_from("abcde"), st.sampled_from("abcde"), st.floats(0.4, 1)), min_size=1))
@settings(max_examples=40)
def test_hypernyms_have_no_cycle_and_keep_the_surest(edges):
    links = pl.DataFrame(edges, ["source", "target", "confidence"], orient="row").with_columns(kind=pl.lit("hypernym"))
    kept, order = consistent(links), TopologicalSorter()
    for source, target in kept.select("source", "target").iter_rows():
        order.add(source, target)
    order.prepare()
    assert kept["confidence"].max() == max((chance for one, other, chance in edges if one != other), default=None)
