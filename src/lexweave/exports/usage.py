"""Which senses are plain, current language, for the exports that offer one word for another."""

import polars as pl

from lexweave.exports.source import Source
from lexweave.languages.grammar import grammar_of
from lexweave.languages.registers import HURTFUL, register_labels, registers_of
from lexweave.synsets.glosses import defines

_MAX_DEPTH = 3  # of the subsenses that take on a label


def senses_in_use(source: Source) -> pl.DataFrame:
    """Give each sense's `id`, `entry`, `word` and `pos`, whether it is `defining` or `hurtful`, and a `note`.

    The note holds its labels of register, and those of the senses above it. A plain sense has "".
    """
    lexicon, grammar = source.own.lexicon(), grammar_of(source.own.gloss_language)
    senses = lexicon.scan("senses").select(
        "id",
        "entry",
        "parent",
        "labels",
        defining=defines(grammar),
        insults=pl.col("gloss").str.contains(f"(?i){grammar.insult}"),
    )
    found = noted(senses.collect(), "labels", source)
    for _ in range(_MAX_DEPTH):
        note, hurtful = pl.col("note"), pl.col("hurtful")
        found = found.with_columns(
            pl.when(note == "").then(note.gather("parent").fill_null("")).otherwise(note).alias("note"),
            hurtful | hurtful.gather("parent").fill_null(False) | pl.col("insults"),
        )
    owners = lexicon.scan("entries").select("word", "pos").collect()[found["entry"]]
    return found.drop("parent", "insults").hstack(owners)


def listed_synonyms(source: Source) -> pl.DataFrame:
    """Give the `entry`, `sense`, `target` and `thesaurus` of editors' synonyms, and what their qualifiers say."""
    relations = source.own.lexicon().scan("relations").filter(kind="synonym")
    return noted(
        relations.select("entry", "sense", "target", "thesaurus", "qualifiers").collect(), "qualifiers", source
    )


def noted(rows: pl.DataFrame, column: str, source: Source) -> pl.DataFrame:
    """Put `note` and `hurtful` for a column of labels. Each distinct list is read once."""
    language, key = source.own.gloss_language, rows[column].list.join("\n")
    lists = [text.split("\n") for text in key.unique()]
    notes = {"\n".join(labels): ", ".join(register_labels(labels, language)) for labels in lists}
    hurtful = ["\n".join(labels) for labels in lists if registers_of(labels, language) & HURTFUL]
    return rows.drop(column).with_columns(note=key.replace(notes), hurtful=key.is_in(hurtful))
