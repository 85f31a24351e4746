"""Links between senses, and from translation tables to senses, as Turtle."""

import polars as pl

from lexweave.rdf.guesses import GuessWriter, Statements
from lexweave.rdf.iris import Iris
from lexweave.rdf.vocabulary import LINK_CATEGORIES


class LinkWriter(GuessWriter):
    """Besides IRIs in place of ids, each row has its `page` and `headword`."""

    def __init__(self, iris: Iris, run: str) -> None:
        super().__init__(iris, run)
        self._base = iris.base

    def links(self, found: pl.DataFrame) -> Statements:
        """Write links between senses."""
        rows = self._rows(found, "source", "target", "kind", "decided_by", "source_inferred")
        for page, word, confidence, source, target, kind, decision, guessed in rows:
            inferred = " ;\n lw:sourceInferred true" if guessed else ""
            text = (
                f"{self._name('link', word, source, target, kind)} a vartrans:SenseRelation ;\n"
                f" vartrans:source <{source}> ;\n vartrans:target <{target}> ;\n"
                f" vartrans:category {LINK_CATEGORIES[kind]} ;\n lw:decidedBy lw:{decision}{inferred} ;\n"
                f" prov:wasDerivedFrom <{page}>"
            )
            yield page, text + self._closing(confidence)

    def translations(self, found: pl.DataFrame) -> Statements:
        """Write links to the senses of other lexicons, each with the `translations` that it rests on."""
        for page, word, confidence, source, target, stated in self._rows(found, "source_iri", "target", "translations"):
            origins = "".join([f" ;\n prov:wasDerivedFrom <{iri}>" for iri in stated if iri])
            text = (
                f"{self._name('trl', word, source, target.removeprefix(self._base))} a vartrans:Translation ;\n"
                f" vartrans:source <{source}> ;\n vartrans:target <{target}>{origins}"
            )
            yield page, text + self._closing(confidence)

    def tables(self, found: pl.DataFrame) -> Statements:
        """Write links from translation tables to senses."""
        for page, word, confidence, table, sense, decision in self._rows(found, "table", "sense", "decided_by"):
            text = (
                f"{self._name('tl', word, table, sense)} a lw:TableLink ;\n lw:table <{table}> ;\n"
                f" lw:sense <{sense}> ;\n lw:decidedBy lw:{decision}"
            )
            yield page, text + self._closing(confidence)
