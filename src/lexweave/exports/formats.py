"""The formats of an export. The command line imports this, so it loads nothing heavy."""

from enum import StrEnum


class Format(StrEnum):
    """Each has a module of its name, with a `write(sources, out)`."""

    JSONL = "jsonl"
    PARQUET = "parquet"
    WN_LMF = "wn-lmf"
    SOLR = "solr"
    MYTHES = "mythes"

    @property
    def title_line(self) -> str:
        """Say what it is, and for whom."""
        return _FACTS[self][0]

    @property
    def min_confidence(self) -> float:
        """The default floor. A format that cannot carry a confidence takes only what is likely."""
        return _FACTS[self][2]

    @property
    def has_one_lexicon(self) -> bool:
        """Tell whether a file holds a single language."""
        return self in (Format.SOLR, Format.MYTHES)

    def download_name(self, lexicon: str) -> str:
        """Name the one file that holds a lexicon's export."""
        return f"lexweave-{lexicon.replace(':', '-')}{_FACTS[self][1]}"


_FACTS = {
    Format.JSONL: ("JSON Lines: one whole entry on a line", ".jsonl.gz", 0.0),
    Format.PARQUET: ("Parquet tables, for pandas, Polars and DuckDB", "-parquet.zip", 0.0),
    Format.WN_LMF: ("A wordnet in WN-LMF, for the wn package", "-wn-lmf.xml.gz", 0.0),
    Format.SOLR: ("Synonyms for Solr, Elasticsearch and OpenSearch", "-synonyms.txt", 0.8),
    Format.MYTHES: ("A thesaurus for LibreOffice", ".oxt", 0.7),
}
