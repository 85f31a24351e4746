"""A concept's IRI from one build to the next."""

from itertools import count

import pytest

from tests.synsets.shelves import clustered, shelved, synonyms

SEAT = "A long upholstered seat for several people."


@pytest.fixture
def build(tmp_path):
    """Build groups of synonyms after the last build, and retire names as the pipeline does."""
    folders, last, names, retired = count(), None, set(), set()

    def run(*groups, gloss=SEAT, base="https://example.org/"):
        nonlocal last, names
        glosses = {word: gloss for group in groups for word in group.split()}
        links = [link for group in groups for link in synonyms(*group.split())]
        own = shelved(tmp_path / str(next(folders)), glosses, links, base=base)
        concepts = clustered(own, last, retired)
        retired.update(names - set(concepts.values()))
        last, names = own, set(concepts.values())
        return concepts

    return run


def test_the_same_input_gives_the_same_names_in_a_new_folder(tmp_path, build):
    again = shelved(tmp_path / "new", dict.fromkeys(("couch", "sofa"), SEAT), synonyms("couch", "sofa"))
    assert build("couch sofa") == build("couch sofa") == clustered(again)


def test_a_name_survives_small_changes(build):
    (name,) = build("couch settee sofa").values()
    assert build("couch divan settee sofa") == {"couch divan settee sofa": name}
    assert build("divan settee sofa") == {"divan settee sofa": name}
    assert build("divan settee sofa", gloss="An upholstered seat for people.") == {"divan settee sofa": name}
    moved = build("divan settee sofa", gloss="An upholstered seat for people.", base="https://example.net/")
    assert moved == {"divan settee sofa": name.replace(".org", ".net")}


def test_a_name_does_not_follow_its_words_to_another_meaning(build):
    assert build("couch sofa") != build("couch sofa", gloss="Any weed with creeping rhizomes, found in lawns.")


def test_small_changes_do_not_add_up_to_another_concept(build):
    steps = ["bench couch divan", "couch divan lounge", "divan lounge settee", "lounge settee sofa"]
    names = [build(step)[step] for step in steps]
    assert names[0] == names[1] != names[3]


def test_a_retired_name_is_not_used_again(build):
    first = build("couch sofa")
    build("divan settee")
    assert build("couch sofa")["couch sofa"] != first["couch sofa"]
