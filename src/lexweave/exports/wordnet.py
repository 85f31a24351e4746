"""A lexicon as a wordnet: every sense that defines something is in a synset, which is its concept or its own."""

import re
from functools import cached_property

import polars as pl

from lexweave.exports.source import Source
from lexweave.model import Kind
from lexweave.synsets.relations import relate

_POS = {
    "noun": "n",
    "commonNoun": "n",
    "properNoun": "n",
    "verb": "v",
    "adjective": "a",
    "adverb": "r",
    **dict.fromkeys(("conjunction", "coordinatingConjunction", "subordinatingConjunction"), "c"),
    **dict.fromkeys(("adposition", "preposition", "postposition"), "p"),
    **dict.fromkeys(("phraseologicalUnit", "idiom", "proverb", "expression", "setPhrase"), "t"),
    "": "u",
}
_INVERSES = {Kind.HYPERNYM.value: Kind.HYPONYM.value, Kind.MERONYM.value: Kind.HOLONYM.value}
_BETWEEN_SENSES = {Kind.ANTONYM.value: "antonym", Kind.SYNONYM.value: "similar", Kind.NEAR_SYNONYM.value: "similar"}
_NOT_IN_NAME = "[^A-Za-z0-9_-]"


class Wordnet:
    """The ids and relations of one lexicon. A synset goes by the number of the sense that defines it."""

    def __init__(self, source: Source) -> None:
        self._source = source
        self.id = "lexweave-" + re.sub(_NOT_IN_NAME, ".", source.own.name)
        defining = (pl.col("form") == "") & (pl.col("gloss").str.strip_chars() != "")
        senses = source.own.lexicon().scan("senses").select("entry", sense="id", defining=defining).collect()
        self.entry_pos = source.column("entries", "pos").replace_strict(_POS, default="x", return_dtype=pl.String)
        self.members = source.guesses("concept_members").with_columns(synset=pl.col("sense").first().over("concept"))
        #: By sense, in order. `confidence` is null for one that is alone.
        self.senses = senses.join(self.members, on="sense", how="left", maintain_order="left").with_columns(
            pl.col("synset").fill_null(pl.col("sense")), pos=self.entry_pos.gather(senses["entry"])
        )
        self._names = self.names(source.column("senses", "iri"))

    def names(self, iris: pl.Series) -> pl.Series:
        """Spell IRIs as the ends of XML names, one for one."""
        names = iris.str.strip_prefix(self._source.own.iris.namespace)
        odd = names.str.contains(_NOT_IN_NAME).arg_true()
        spelled = [re.sub(_NOT_IN_NAME, lambda found: f".{ord(found[0]):x}.", name) for name in names.gather(odd)]
        return names.scatter(odd, pl.Series(spelled, dtype=pl.String))

    def sense_ids(self, senses: pl.Series) -> pl.Series:
        """Give the XML ids of senses."""
        return f"{self.id}-s-" + self._names.gather(senses)

    def synset_ids(self, synsets: pl.Series) -> pl.Series:
        """Give the XML ids of synsets, which last as long as the IRI of their concept or sense."""
        concepts = self.names(self.senses["concept"].gather(synsets))
        return f"{self.id}-c-" + concepts.fill_null(self._names.gather(synsets))

    @cached_property
    def sense_relations(self) -> pl.DataFrame:
        """Antonyms, and the synonyms that share no synset, both ways."""
        links, synsets = self._links, self.senses["synset"]
        apart = synsets.gather(links["source"]) != synsets.gather(links["target"])
        links = links.filter(apart, pl.col("kind").is_in(list(_BETWEEN_SENSES)))
        return _both_ways(links.with_columns(pl.col("kind").replace(_BETWEEN_SENSES)))

    @cached_property
    def synset_relations(self) -> pl.DataFrame:
        """Hypernyms, parts and antonyms, with the inverses that wn does not infer."""
        links, pos = self._links, self.senses["pos"]
        links = links.filter(pos.gather(links["source"]) == pos.gather(links["target"]))
        members = self.senses.select("sense", pl.col("confidence").fill_null(1), concept="synset")
        return _both_ways(relate(links, members).filter(pl.col("confidence") >= self._source.min_confidence))

    @cached_property
    def _links(self) -> pl.DataFrame:
        links = self._source.guesses("sense_links").select("source", "target", "kind", "confidence")
        return links.filter(
            self.senses["defining"].gather(links["source"]) & self.senses["defining"].gather(links["target"])
        )


def _both_ways(links: pl.DataFrame) -> pl.DataFrame:
    turned = links.with_columns(pl.col("kind").replace(_INVERSES), source="target", target="source")
    both = pl.concat([links, turned]).group_by("source", "kind", "target").agg(pl.col("confidence").max())
    return both.sort("source", "kind", "target")
