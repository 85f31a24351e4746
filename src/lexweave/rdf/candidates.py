"""Synonym candidates and suggested translations as Turtle."""

import polars as pl

from lexweave.rdf.guesses import GuessWriter, Statements
from lexweave.rdf.turtle import literal


class CandidateWriter(GuessWriter):
    """Besides IRIs in place of ids, each row has its `page` and `headword`."""

    def synonyms(self, found: pl.DataFrame) -> Statements:
        """Write synonym candidates."""
        columns = "source", "target", "rank", "sense", "target_sense", "evidence", "offered_by"
        for page, word, confidence, source, target, rank, own, other, why, offerer in self._rows(found, *columns):
            text = (
                f"{self._name('syn', word, source, target)} a lw:SynonymCandidate ;\n vartrans:source <{source}> ;\n"
                f" vartrans:target <{target}> ;\n lw:rank {rank}"
                + (f" ;\n lw:likelySense <{own}>" if own else "")
                + (f" ;\n lw:likelyTargetSense <{other}>" if other else "")
                + (f' ;\n lw:evidence "{why}"' if why else "")
                + (f" ;\n dcterms:source {literal(offerer)}" if offerer else "")
            )
            yield page, text + self._closing(confidence)

    def translations(self, found: pl.DataFrame) -> Statements:
        """Write suggested translations."""
        for page, word, confidence, source, tag, form, rank in self._rows(found, "source", "language", "word", "rank"):
            written = f"{literal(form)}@{tag or 'und'}"
            text = (
                f"{self._name('sug', word, source, written)} a lw:TranslationCandidate ;\n"
                f" vartrans:source <{source}> ;\n dbnary:writtenForm {written} ;\n lw:rank {rank}"
            )
            yield page, text + self._closing(confidence)
