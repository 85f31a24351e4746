"""A synonyms file for Solr, Elasticsearch and OpenSearch.

A search engine does not know in which sense a word is meant, so a word enters a rule only in its main sense.
"""

from collections.abc import Sequence
from pathlib import Path

import polars as pl

from lexweave.exports.destination import one_file
from lexweave.exports.source import MARK, Source, notice
from lexweave.exports.usage import listed_synonyms, senses_in_use
from lexweave.languages.stemming import listed_stop_words

#: Words that a tokenizer keeps whole: no "C++", no affix, and nothing that would need an escape.
_TERM = r"^[\p{L}\p{N}][\p{L}\p{M}\p{N}]*(?:[ '’-][\p{L}\p{M}\p{N}]+)*$"
_MAX_CHARACTERS = 100
_MAX_LISTED = 8  # a longer list of synonyms is a loose one
_MAX_HURTFUL_SHARE = 1 / 3  # of a word's senses


def write(sources: Sequence[Source], out: Path) -> list[Path]:
    """Write a rule for each pair that editors listed, and one for each concept that adds to those."""
    (source,) = sources
    with one_file(out, f"# {MARK}".encode()) as file:
        senses, listed = senses_in_use(source), listed_synonyms(source)
        terms = _safe_terms(source, senses, listed)
        pairs = _rules(_listed_pairs(source, senses, listed).join(terms, on="sense"), "pair")
        concepts = _rules(source.guesses("concept_members").join(terms, on="sense"), "concept")
        lines = [
            *(f"# {line}" for line in notice(sources).splitlines()),
            f"# Lexicon {source.own.name}, version {source.version}, from confidence {source.min_confidence:g}.",
            "# Listed by editors:",
            *pairs,
            "# Inferred:",
            *concepts.filter(~concepts.is_in(pairs.implode())),
        ]
        file.write("".join(f"{line}\n" for line in lines).encode())
    return [out]


def _safe_terms(source: Source, senses: pl.DataFrame, listed: pl.DataFrame) -> pl.DataFrame:
    """Give the first sense of each spelling, if it is current and neutral. "US" is "us" to an analyser."""
    word, lower = pl.col("word"), pl.col("word").str.to_lowercase()
    position = source.column("entries", "position").gather(senses["entry"])
    ordered = senses.with_columns(lower=lower, position=position).filter(
        word.str.len_chars().is_between(2, _MAX_CHARACTERS)
    )
    ordered = ordered.with_columns(pl.col("lower").hash().alias("spelling"))
    ordered = ordered.filter(pl.col("hurtful").mean().over("spelling") < _MAX_HURTFUL_SHARE)
    main = ordered.sort(word != pl.col("lower"), "position", "id").unique("spelling", keep="first")
    slurs = listed.filter("hurtful")["target"]
    return main.filter(
        "defining",
        ~pl.col("hurtful"),
        pl.col("note") == "",
        word.str.contains(_TERM),
        word.str.contains(r"\p{L}"),
        ~word.is_in(slurs.implode()),
        ~pl.col("lower").is_in(listed_stop_words(source.own.language)),
    ).select("word", sense="id")


def _listed_pairs(source: Source, senses: pl.DataFrame, listed: pl.DataFrame) -> pl.DataFrame:
    """Give the two senses of each `pair` that stands, with no qualifier, in a short list of an entry."""
    links = source.guesses("sense_links").filter(kind="synonym")
    links = links.with_columns(
        entry=senses["entry"].gather(links["source"]), word=senses["word"].gather(links["target"])
    )
    plain = listed.filter(~pl.col("thesaurus"), (pl.col("note") == "").all().over("entry", "target"))
    links = links.join(plain.select("entry", word="target"), on=["entry", "word"], how="semi")
    links = links.filter(pl.len().over("source") <= _MAX_LISTED).with_row_index("pair")
    return pl.concat(links.select("pair", sense=end) for end in ("source", "target"))


def _rules(members: pl.DataFrame, key: str) -> pl.Series:
    groups = members.group_by(key).agg(pl.col("word").unique().sort())["word"]
    return groups.filter(groups.list.len() > 1).list.join(", ").unique().sort()
