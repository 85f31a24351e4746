"""The rows of the search index, from the lexicons' tables."""

from collections.abc import Collection, Mapping
from functools import reduce

import polars as pl

from lexweave.lookup.spelling import CONSONANTS, SOUNDS, fold, squeezed
from lexweave.model import SENSE_KINDS, FormKind
from lexweave.rdf.shelf import Shelved

_MISSPELLING = r"(?i)^(?:\w+ )?(?:misspelling|mauvaise orthographe|faute d.orthographe|falschschreibung)"
_WORD = ["lexicon", "word"]
_ENTRY = ["lexicon", "entry"]
_SENSE_WEIGHT = 2  # against a translation, or a mention in another word's list


def index_rows(shelf: Mapping[int, Shelved], words: Collection[str] | None) -> tuple[pl.DataFrame, pl.DataFrame]:
    """Give the rows of the tables `words` and `forms` for lexicons by their number, or only those of some words."""
    opened = {number: shelved.lexicon() for number, shelved in shelf.items()}

    def table(name: str, *columns: str | pl.Expr) -> pl.DataFrame:
        parts = (one.scan(name).select(columns).with_columns(lexicon=pl.lit(n, pl.Int32)) for n, one in opened.items())
        return pl.concat(parts).collect()

    entries = table("entries", pl.col("id").alias("entry"), "iri", "word")
    if words is not None:
        entries = entries.filter(pl.col("word").is_in(list(words)))
    names = entries.drop("iri")
    senses = table("senses", "entry", "form", "lemma", pl.col("gloss").str.contains(_MISSPELLING).alias("misspelled"))
    pointing = senses.filter(pl.col("lemma") != "").join(names, on=_ENTRY).filter(pl.col("lemma") != pl.col("word"))
    meanings = senses.filter(pl.col("lemma") == "").group_by(_ENTRY).len("meanings")
    mentions = table("relations", "kind", "target").filter(pl.col("kind").is_in(list(SENSE_KINDS)))
    namespaces = {number: shelved.iris.namespace for number, shelved in shelf.items()}
    ours, iri = pl.col("lexicon").replace_strict(namespaces, return_dtype=pl.String), pl.col("iri")
    headwords = (
        entries.with_columns(pl.when(iri.str.starts_with(ours)).then(iri.str.strip_prefix(ours)).otherwise("<" + iri))
        .join(meanings, on=_ENTRY, how="left", maintain_order="left")
        .join(table("translations", "entry").group_by(_ENTRY).len(), on=_ENTRY, how="left", maintain_order="left")
        .group_by(_WORD)
        .agg(iri, pl.col("meanings", "len").sum())
        .join(mentions.group_by("lexicon", word="target").len("mentions"), on=_WORD, how="left")
        .join(pointing.filter("misspelled").group_by(_WORD).agg(pl.col("lemma").min()), on=_WORD, how="left")
        .select(
            *_WORD,
            weight=pl.col("meanings") * _SENSE_WEIGHT + pl.col("len") + pl.col("mentions").fill_null(0),
            entries=iri.list.join(" "),
            meant=pl.when(pl.col("meanings") <= 1).then("lemma").fill_null(""),
        )
    )
    listed = table("forms", "entry", "word").join(names.rename({"word": "lemma"}), on=_ENTRY)
    forms = pl.concat(
        [
            listed.filter(pl.col("word") != pl.col("lemma")).select(*_WORD, "lemma", paged=False),
            pointing.filter(pl.col("form") == FormKind.INFLECTION).select(*_WORD, "lemma", paged=True),
        ]
    )
    headwords = _keyed(headwords)
    sounds = reduce(lambda keys, rule: keys.str.replace_all(*rule), SOUNDS + CONSONANTS, headwords["key"])
    sound = pl.Series("sound", list(map(squeezed, sounds.to_list())), pl.String)
    return headwords.with_columns(sound), _keyed(forms.unique())


def _keyed(rows: pl.DataFrame) -> pl.DataFrame:
    """Put the key first, and leave out a spelling that equals it."""
    keyed = rows.insert_column(0, pl.Series("key", list(map(fold, rows["word"].to_list())), pl.String))
    spelling = pl.when(pl.col("word") == pl.col("key")).then(pl.lit("")).otherwise("word")
    return keyed.with_columns(word=spelling).sort("key", "lexicon", "word")
