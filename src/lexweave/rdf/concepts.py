"""Concepts and the relations between them, as Turtle. Each concept has a block of its own."""

import polars as pl

from lexweave.rdf.guesses import GuessWriter, Statements
from lexweave.rdf.sense_keys import digest
from lexweave.rdf.turtle import literal
from lexweave.rdf.vocabulary import LINK_CATEGORIES


class ConceptWriter(GuessWriter):
    """Concepts are given by their IRIs."""

    def concepts(self, members: pl.DataFrame, gloss_language: str) -> Statements:
        """Write concepts, given the `iri` and `gloss` of each member. The first gloss is the definition."""
        concepts = members.group_by("concept").agg(pl.col("iri").sort(), pl.col("gloss", "confidence").first())
        for concept, senses, gloss, confidence in concepts.iter_rows():
            lines = "".join(f" ontolex:lexicalizedSense <{sense}> ;\n" for sense in senses)
            text = f"<{concept}> a ontolex:LexicalConcept ;\n{lines} skos:definition {literal(gloss)}@{gloss_language}"
            yield concept, text + self._closing(confidence)

    def relations(self, found: pl.DataFrame) -> Statements:
        """Write hypernyms, parts and antonyms."""
        for source, target, kind, confidence in found.select("source", "target", "kind", "confidence").iter_rows():
            yield source, self._relation(source, target, LINK_CATEGORIES[kind], confidence)

    def matches(self, found: pl.DataFrame) -> Statements:
        """Write links to the concepts of another lexicon."""
        for source, target, confidence in found.select("source", "target", "confidence").iter_rows():
            yield source, self._relation(source, target, "skos:closeMatch", confidence)

    def _relation(self, source: str, target: str, category: str, confidence: float) -> str:
        key = digest(f"{category} {target.rpartition('/')[2]}")
        return (
            f"<{source.replace('/__concept_', f'/__related_{key}_', 1)}> a vartrans:ConceptualRelation ;\n"
            f" vartrans:source <{source}> ;\n vartrans:target <{target}> ;\n vartrans:category {category}"
        ) + self._closing(confidence)
