"""Reading forms, pronunciations, examples and etymologies, in our shape and in DBnary's."""

import polars as pl
from polars import col

from lexweave.model import Descent
from lexweave.ontolex.facts import Facts
from lexweave.ontolex.joins import every, joined, one, primary
from lexweave.rdf.features import FEATURE_OF, FEATURE_PROPERTIES


def whole_entries(facts: Facts, language: str) -> dict[str, pl.DataFrame]:
    """Give their tables. An owner is the hash of an IRI, and may be of another lexicon."""
    return {
        "forms": _forms(facts),
        "pronunciations": _pronunciations(facts),
        "examples": _examples(facts, language),
        **_etymologies(facts),
    }


def genders(facts: Facts) -> pl.DataFrame:
    """Give the `genders` of each entry `s`, whether they stand on it or on its canonical form."""
    stated = _features(facts, ["lexinfo:gender"])
    of_forms = facts["ontolex:canonicalForm"].select("s", "o").join(stated, left_on="o", right_on="s").drop("o")
    return pl.concat([stated, of_forms]).unique().sort("text").group_by("s").agg(genders="text")


def _features(facts: Facts, properties: list[str]) -> pl.DataFrame:
    terms = {iri.rpartition("#")[2]: feature.value for iri, feature in FEATURE_OF.items()}
    named = col("text").str.extract(r"([^#]*)$").replace_strict(terms, default=None)
    return pl.concat(facts[name].select("s", named) for name in properties).drop_nulls()


def _forms(facts: Facts) -> pl.DataFrame:
    forms = facts["ontolex:otherForm"].select(entry="s", node="o")
    forms = forms.join(facts["ontolex:writtenRep"].select(node="s", word="text"), on="node")
    features = _features(facts, FEATURE_PROPERTIES).unique().sort("text").group_by("s").agg(features="text")
    details = features, every(facts, "lw:label", "labels"), one(facts, "ontolex:phoneticRep", "ipa")
    return joined(forms, "node", *details).sort("word", col("features").list.join("|"), "ipa")


def _pronunciations(facts: Facts) -> pl.DataFrame:
    forms = facts["ontolex:canonicalForm"].select(entry="s", s="o")
    said = forms.join(facts["ontolex:phoneticRep"].select("s", ipa="text"), on="s").drop("s").unique()
    nodes = facts["lw:pronunciation"].select(entry="s", s="o").join(facts["rdf:value"].select("s", ipa="text"), on="s")
    accents = joined(nodes, "s", every(facts, "lw:accent", "accents")).drop("s")
    return said.join(accents, on=["entry", "ipa"], how="left").sort("ipa")


def _examples(facts: Facts, language: str) -> pl.DataFrame:
    examples = facts["skos:example"]
    nodes = examples.filter(col("tag").is_null()).select(sense="s", node="o")
    values = facts["rdf:value"].select("s", "text", "tag").join(nodes.select(s="node"), on="s", how="semi")
    values = values.filter(~col("tag").str.ends_with("-latn"))
    own = (col("tag") == "") | (primary(col("tag")) == primary(pl.lit(language.lower())))
    details = (
        values.filter(own).group_by("s").agg(col("text").min()),
        values.filter(~own).group_by("s").agg(translation=col("text").min()),
        one(facts, "dcterms:bibliographicCitation", "source"),
        position(facts),
    )
    literals = examples.filter(col("tag").is_not_null()).select("text", sense="s")
    found = pl.concat([joined(nodes, "node", *details).drop_nulls("text"), literals], how="diagonal")
    return found.sort("position", "text")


def position(facts: Facts) -> pl.DataFrame:
    """Give the `position` of each `s` that has one."""
    return one(facts, "lw:position", "position").with_columns(col("position").cast(pl.Int32, strict=False))


def _etymologies(facts: Facts) -> dict[str, pl.DataFrame]:
    owners = (
        facts["dbnary:describes"].filter(col("subject").str.contains("/__ee_", literal=True)).select("s", entry="o")
    )
    texts = owners.join(facts["rdf:value"].select("s", "text"), on="s").sort("text")
    ours = pl.concat(facts[f"lw:{descent}"].select("s", "o", descent=pl.lit(descent.value)) for descent in Descent)
    related = facts["dbetym:etymologicallyRelatedTo"].select("s", "o").join(ours, on=["s", "o"], how="anti")
    links = pl.concat([ours, related.with_columns(descent=pl.lit(Descent.DERIVED.value))])
    words = facts["rdfs:label"].select(o="s", language="tag", word="text")
    etymons = owners.join(links, on="s").join(words, on="o").sort("descent", "language", "word")
    return {"etymologies": texts, "etymons": etymons}
