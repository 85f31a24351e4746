"""Small lexicons on disk, with their links given outright."""

import polars as pl

from lexweave.rdf.guesses import save_guesses
from lexweave.rdf.iris import Iris
from lexweave.rdf.lexicon import Lexicon
from lexweave.rdf.shelf import Shelved
from lexweave.synsets import stage

RUN = "https://example.org/run/1"


def shelved(folder, glosses, links=(), *, base="https://example.org/", language="en"):
    """Save {word: its one gloss} as nouns, and (word, kind, word) as relations that are linked."""
    words, iris = sorted(glosses), Iris(base, language)
    ids = range(len(words))
    pages = [iris.page(word) for word in words]
    entries = pl.DataFrame({"id": ids, "iri": [f"{page}__1" for page in pages], "page": pages, "word": words})
    senses = [
        {"id": n, "entry": n, "iri": f"{pages[n]}__{len(glosses[word])}", "gloss": glosses[word]}
        for n, word in enumerate(words)
    ]
    rows = [(words.index(one), kind, other, words.index(other)) for one, kind, other in links]
    linked = pl.DataFrame(rows, ["source", "kind", "word", "target"], orient="row")
    relations = linked.select("kind", entry="source", sense="source", target="word")
    tables = {
        "entries": entries.with_columns(pos=pl.lit("noun")),
        "senses": pl.DataFrame(senses),
        "relations": relations,
    }
    Lexicon(language, language, **tables).save(folder)
    save_guesses(folder, "sense_links", linked.with_columns(confidence=0.95))
    return Shelved(language, language, language, iris, len(words), folder, folder / "model")


def synonyms(*words):
    """Let each word list all the others."""
    return [(one, "synonym", other) for one in words for other in words if one != other]


def clustered(own, previous=None, retired=frozenset()):
    """Run the stage and keep its tables. Give {the words of a concept: its IRI}."""
    for name, table in stage.cluster(own, previous, retired, RUN).tables.items():
        save_guesses(own.folder, name, table)
    words = own.lexicon().entries["word"]
    members = own.guesses("concept_members").collect().group_by("concept").agg("sense")
    return {" ".join(sorted(words.gather(senses))): concept for concept, senses in members.iter_rows()}
