"""A thesaurus in the MyThes format: a line for each sense with what editors listed, and another with suggestions."""

from collections.abc import Sequence
from pathlib import Path

import polars as pl

from lexweave.errors import InputError
from lexweave.exports.destination import many_files
from lexweave.exports.oxt import write_extension
from lexweave.exports.source import Source, notice
from lexweave.exports.usage import listed_synonyms, senses_in_use

_SUFFIXES = (".dat", ".idx", ".oxt")
_ENCODING = b"UTF-8\n"
# MyThes reads index lines of under 199 bytes, and data lines of under 16,382.
_MAX_TERM_BYTES = 180
_MAX_TERMS = 50
_MAX_NOTE = 28
_MAX_GLOSS = 48
_UNWRITABLE = r"[|\p{Cc}]"
_LABELS = {
    "fr": {"noun": "nom", "verb": "verbe", "adjective": "adjectif", "adverb": "adverbe", "suggested": "suggestions"},
    "de": {
        "noun": "Substantiv",
        "verb": "Verb",
        "adjective": "Adjektiv",
        "adverb": "Adverb",
        "suggested": "Vorschläge",
    },
}


def write(sources: Sequence[Source], out: Path) -> list[Path]:
    """Write the data, its index and the extension: beside `out` if it is named as one of them, else into it."""
    (source,) = sources
    stem = out.with_suffix("") if out.suffix.lower() in _SUFFIXES else out / f"th_{source.own.name.replace(':', '_')}"
    names, credit = [stem.name + suffix for suffix in _SUFFIXES], notice(sources)
    listing = stem.with_name(f"{stem.name}.NOTICE.txt")
    words = _words(source)
    if words.is_empty():
        raise InputError(f"The lexicon {source.own.name} has no synonyms to make a thesaurus of.")
    with many_files(listing, credit, names) as scratch:
        data, index, extension = (scratch / name for name in names)
        sizes = words["text"].str.len_bytes().cast(pl.Int64)
        offsets = sizes.cum_sum() - sizes + len(_ENCODING)
        data.write_bytes(_ENCODING + "".join(words["text"]).encode())
        lines = words["key"] + "|" + offsets.cast(pl.String) + "\n"
        index.write_bytes(_ENCODING + f"{len(words)}\n{''.join(lines)}".encode())
        write_extension(extension, data, index, source, credit)
    return [*(stem.with_name(name) for name in names), listing]


def _words(source: Source) -> pl.DataFrame:
    """Give each lower-case `key` with the `text` of its block, in the order of their bytes."""
    senses, term = senses_in_use(source), pl.col("term")
    terms = _terms(source, senses)
    note = _plain(pl.col("note"), _MAX_NOTE)
    written = pl.when(note == "").then(term).otherwise(pl.format("{} ({})", term, note))
    meanings = terms.group_by("entry", "sense", "suggested").agg(written.head(_MAX_TERMS).str.join("|").alias("terms"))
    several = pl.Series(senses["entry"].is_duplicated()).gather(meanings["sense"])
    meanings = meanings.with_columns(
        source.column("entries", "word").gather(meanings["entry"]).str.to_lowercase().alias("key"),
        source.column("entries", "pos").gather(meanings["entry"]),
        source.column("entries", "position").gather(meanings["entry"]),
        gloss=pl.when(several).then(source.column("senses", "gloss").gather(meanings["sense"])),
    )
    labels = _LABELS.get(source.own.gloss_language, {})
    label = pl.concat_str(
        _plain(pl.col("pos").replace(labels), _MAX_NOTE),
        pl.when("suggested").then(pl.lit(f", {labels.get('suggested', 'suggested')}")),
        ": " + _plain(pl.col("gloss"), _MAX_GLOSS),
        ignore_nulls=True,
    )
    ordered = meanings.filter(_writable(pl.col("key"))).sort("position", "entry", "sense", "suggested", nulls_last=True)
    blocks = ordered.group_by("key").agg(pl.len(), lines=pl.format("({})|{}\n", label, "terms").str.join())
    return blocks.select("key", text=pl.format("{}|{}\n{}", "key", "len", "lines")).sort("key")


def _terms(source: Source, senses: pl.DataFrame) -> pl.DataFrame:
    """Give the `term`s of each `entry` and `sense`, best first, with their `note` and whether they are `suggested`."""
    links = source.guesses("sense_links").filter(kind="synonym")
    offered = pl.concat([_listed(source, senses, links), _suggested(source, senses, links)], how="diagonal")
    first = senses["entry"].search_sorted(offered["entry"], "left").cast(pl.Int32)
    alone = (senses["entry"].search_sorted(offered["entry"], "right") - first) == 1
    offered = offered.with_columns(pl.col("sense").fill_null(pl.when(alone).then(first)))
    note, hurtful = (senses[name].gather(offered["target"]) for name in ("note", "hurtful"))
    offered = offered.with_columns(
        note=pl.coalesce(pl.col("note").replace("", None), note, pl.lit("")),
        hurtful=(pl.col("hurtful") | hurtful).fill_null(False),
        word=source.column("entries", "word").gather(offered["entry"]),
    )
    welcome = ~pl.col("hurtful") | senses["hurtful"].gather(offered["sense"]).fill_null(False)
    offered = offered.filter(welcome, _writable(pl.col("term")), pl.col("term") != pl.col("word"))
    offered = offered.filter(~pl.col("suggested") | pl.col("suggested").all().over("entry", "term"))
    ordered = offered.sort(pl.col("note") != "", -pl.col("confidence").fill_null(1), maintain_order=True)
    return ordered.unique(["entry", "sense", "term"], keep="first", maintain_order=True)


def _listed(source: Source, senses: pl.DataFrame, links: pl.DataFrame) -> pl.DataFrame:
    """Where editors named no sense, a link may. Without a link, the target's first sense gives its register."""
    listed = listed_synonyms(source).rename({"target": "term"}).drop("thesaurus")
    links = links.with_columns(
        entry=senses["entry"].gather(links["source"]), term=senses["word"].gather(links["target"])
    )
    stated = links.select("term", sense="source", stated="target").unique(["sense", "term"], keep="first")
    likeliest = links.sort(-pl.col("confidence"), "source", "target").unique(["entry", "term"], keep="first")
    firsts = senses.select("pos", term="word", first="id").unique(["term", "pos"], keep="first")
    listed = listed.with_columns(pos=source.column("entries", "pos").gather(listed["entry"]))
    for other, keys in (
        (stated, ["sense", "term"]),
        (likeliest.select("entry", "term", "source", "target"), ["entry", "term"]),
        (firsts, ["term", "pos"]),
    ):
        listed = listed.join(other, on=keys, how="left", maintain_order="left")
    return listed.select(
        "entry",
        "term",
        "note",
        "hurtful",
        sense=pl.coalesce("sense", "source"),
        target=pl.coalesce("stated", "target", "first"),
        suggested=False,
    )


def _suggested(source: Source, senses: pl.DataFrame, links: pl.DataFrame) -> pl.DataFrame:
    """Gather the other members of concepts, the senses that list a sense, and candidates."""
    members = source.guesses("concept_members")
    fellows = members.join(members.select("concept", target="sense"), on="concept", maintain_order="left_right")
    pairs = pl.concat(
        [fellows.select("confidence", "sense", "target"), links.select("confidence", sense="target", target="source")]
    )
    pairs = pairs.with_columns(
        entry=senses["entry"].gather(pairs["sense"]), term=senses["word"].gather(pairs["target"])
    )
    found = source.guesses("candidates")
    firsts = senses.select(target="entry", first="id").unique("target", keep="first")
    candidates = found.join(firsts, on="target", maintain_order="left").select(
        "confidence", "sense", target=pl.coalesce("target_sense", "first"), entry="source"
    )
    candidates = candidates.with_columns(term=senses["word"].gather(candidates["target"]))
    return pl.concat([pairs, candidates]).with_columns(suggested=True)


def _writable(term: pl.Expr) -> pl.Expr:
    return term.str.len_bytes().is_between(1, _MAX_TERM_BYTES) & ~term.str.contains(_UNWRITABLE)


def _plain(text: pl.Expr, length: int) -> pl.Expr:
    """Shorten a text that will stand in parentheses, which LibreOffice leaves out when it inserts a word."""
    text = text.str.head(length + 1).str.replace_all(rf"{_UNWRITABLE}|[()]", "").str.strip_chars_end(". ")
    return pl.when(text.str.len_chars() >= length).then(text.str.replace(r"[ ,;]+\S*$", "") + "…").otherwise(text)
