"""Edits and votes reach a new generation without the dump, and outlast rebuilds."""

import pytest
from pyoxigraph import Store

from lexweave import build, refresh
from lexweave.errors import InputError
from lexweave.feedback.edits import PageState
from lexweave.feedback.folder import Feedback
from lexweave.rdf.lexicon import SCHEMAS
from lexweave.store.generations import current
from lexweave.store.history import Retired, successor
from lexweave.wiktionary.dump import Revision
from tests.support import dump_xml, noun, page_xml, revision_xml, select, store_of, triples_in, write_dump

LATER = "2026-02-01T00:00:00Z"


def seat(*lines):
    table = "{{trans-top|seat}}\n* French: {{t|fr|canapé}}\n* German: {{t|de|Sofa}}\n{{trans-bottom}}"
    return noun("# A long soft seat.", *lines, "====Translations====", table)


PAGES = {
    "sofa": seat("#: {{syn|en|lounge}}"),
    "couch": seat("#: {{hyper|en|chair}}"),
    "settee": seat(),
    "chair": noun("# A leader of a meeting.", "# A seat for one."),
}


@pytest.fixture
def data(tmp_path):
    build(write_dump(tmp_path / "dump.xml", PAGES), tmp_path / "data")
    (tmp_path / "dump.xml").unlink()
    return tmp_path / "data"


def notify(data, title, text, number=100, timestamp=LATER):
    state = PageState(Revision(title, 0, number, timestamp, text), set())
    Feedback(data).edits.record("en", set(), state, state)


def ask(data, query):
    return [row[0] for row in select(store_of(current(data).dumps), query)]


def candidates(data, word):
    return ask(data, f'SELECT ?w {{ ?c vartrans:source/rdfs:label "{word}"@en ; vartrans:target/rdfs:label ?w }}')


def written(generation):
    quads = (q for name in ("lexicon*", "translations*", "dbnary*") for q in triples_in(generation.dumps, name))
    return {quad for quad in quads if "/eng/" in quad.subject.value}


EDITS = {
    "a synonym added": {"sofa": seat("#: {{syn|en|lounge|couch|divan}}")},
    "the last pointer at a missing page removed": {"sofa": seat()},
    "a missing page created": {"lounge": seat("#: {{syn|en|sofa}}", "[[Category:en:Seats]]")},
    "a page that is pointed at blanked": {"chair": ""},
    "a target reworded": {"chair": noun("# A seat with a back, for one.")},
    "a candidate turned into a redirect": {"settee": "==Latin=="},
}


@pytest.mark.parametrize("case", EDITS)
def test_a_refresh_equals_a_rebuild(tmp_path, data, case):
    for title, text in EDITS[case].items():
        notify(data, title, text)
    fresh = refresh(data)
    numbers = {title: number for number, title in enumerate(PAGES, 1)} | dict.fromkeys(EDITS[case], 100)
    pages = [page_xml(title, revision_xml(text, numbers[title])) for title, text in (PAGES | EDITS[case]).items()]
    (tmp_path / "newer.xml").write_text(dump_xml(*pages), encoding="utf-8")
    rebuilt = build(tmp_path / "newer.xml", tmp_path / "rebuilt")

    assert written(fresh) == written(rebuilt)
    ends = "SELECT ?s ?t { ?guess vartrans:source ?s ; vartrans:target ?t }"
    assert select(store_of(fresh.dumps), ends) == select(store_of(rebuilt.dumps), ends)
    stored = set(Store.read_only(str(fresh.store_path)))
    assert stored == triples_in(fresh.dumps)
    assert fresh.report["counts"] == rebuilt.report["counts"] | {"triples": len(stored)}
    for name in SCHEMAS:
        assert fresh.shelved("en").lexicon().table(name).equals(rebuilt.shelved("en").lexicon().table(name))


def test_an_accepted_candidate_becomes_a_link_whose_provenance_names_the_revision(data):
    assert candidates(data, "couch") == ["settee", "sofa"]
    notify(data, "sofa", seat("#: {{syn|en|couch}}"))
    refresh(data)
    assert candidates(data, "couch") == ["settee"]
    used = ask(data, "SELECT ?used { ?link vartrans:category lexinfo:synonym ; prov:wasGeneratedBy/prov:used ?used }")
    assert "https://en.wiktionary.org/w/index.php?oldid=100" in used
    assert refresh(data) is None


def test_edits_outlast_a_rebuild_until_the_dump_is_newer(tmp_path, data):
    synonyms = "SELECT ?page { ?sense dbnary:synonym ?page }"
    notify(data, "sofa", seat("#: {{syn|en|couch}}"))
    notify(data, "deleted since", seat(), 101)
    build(write_dump(tmp_path / "old.xml", PAGES), data)
    assert ask(data, synonyms) == ["http://localhost:8000/eng/couch"]
    build(write_dump(tmp_path / "new.xml", PAGES, timestamp="2026-03-01T00:00:00Z"), data)
    assert ask(data, synonyms) == ["http://localhost:8000/eng/lounge"]
    assert ask(data, "SELECT ?w { ?e ontolex:sense [] ; rdfs:label ?w FILTER CONTAINS(?w, 'deleted') }") == []
    assert refresh(data) is None


def test_a_rejected_candidate_goes_and_returns_with_its_votes(tmp_path, data):
    feedback = Feedback(data)
    for voter in range(3):
        feedback.votes.cast(
            "en", ("sofa", "noun", "couch"), feedback.contributor(f"install-{voter}", f"192.0.2.{voter}")
        )
    refresh(data)
    assert candidates(data, "sofa") == ["settee"]
    build(write_dump(tmp_path / "again.xml", PAGES), data)
    assert candidates(data, "sofa") == ["settee"]
    feedback.votes.undo([vote.id for vote in feedback.votes.find()])
    refresh(data)
    assert candidates(data, "sofa") == ["couch", "settee"]


def test_feedback_is_not_applied_to_another_wiki(tmp_path, data):
    notify(data, "sofa", seat())
    private = write_dump(tmp_path / "own.xml", PAGES, dbname="own", base="https://words.example.org/wiki/Main")
    with pytest.raises(InputError, match="holds feedback"):
        build(private, data, edition="en")
    with pytest.raises(InputError, match="holds feedback"):
        build(private, data, edition="en", language="it", replace=True)


def test_a_refresh_of_a_large_lexicon_sees_enough_of_it(tmp_path, data, monkeypatch):
    monkeypatch.setattr("lexweave.pipeline.affected._WHOLE", 0)
    notify(data, "sofa", seat("#: {{syn|en|couch}}"))
    fresh = refresh(data)
    assert (candidates(data, "couch"), candidates(data, "settee")) == (["settee"], ["couch", "sofa"])
    assert set(Store.read_only(str(fresh.store_path))) == triples_in(fresh.dumps)


def test_an_edit_reaches_every_lexicon_of_its_page(tmp_path):
    italian = "\n\n==Italian==\n\n===Noun===\n# {}"
    build(write_dump(tmp_path / "d.xml", PAGES | {"sofa": seat() + italian.format("sofa")}), tmp_path, language="all")
    notify(tmp_path, "sofa", seat() + italian.format("settee"))
    fresh = refresh(tmp_path)
    assert fresh.shelved("en:it").lexicon().senses["gloss"].to_list() == ["settee"]
    stored = set(Store.read_only(str(fresh.store_path)))
    assert stored == triples_in(fresh.dumps)
    assert fresh.report["counts"]["triples"] == len(stored)


def test_a_reworded_sense_is_followed_through_rebuilds_and_a_removed_one_is_remembered(tmp_path, data):
    def rebuild(*glosses):
        build(write_dump(tmp_path / "d.xml", PAGES | {"chair": noun(*(f"# {gloss}" for gloss in glosses))}), data)
        return senses()

    def senses():
        query = 'SELECT ?g ?s { ?e rdfs:label "chair"@en ; ontolex:sense ?s . ?s skos:definition/rdf:value ?g }'
        return dict(select(store_of(current(data).dumps), query))

    page, first = "http://localhost:8000/eng/chair", senses()
    assert rebuild("A professorship.", "A seat for one.", "A leader of a meeting.").items() >= first.items()
    rebuild("A leader of a formal meeting.", "A kind of carriage.")
    (last,) = rebuild("The leader of a formal meeting or board.").values()
    assert successor(data, first["A leader of a meeting."]) == Retired(page, last)
    assert successor(data, first["A seat for one."]) == Retired(page, "")
    rebuild("A seat for one.")
    assert successor(data, first["A seat for one."]) is None
