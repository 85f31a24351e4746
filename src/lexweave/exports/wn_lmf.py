"""WN-LMF 1.4, the Global WordNet Association's XML. What has no `confidenceScore` of its own is the editors'."""

from collections.abc import Iterator, Sequence
from itertools import starmap
from pathlib import Path

import polars as pl

from lexweave.errors import InputError
from lexweave.exports.destination import one_file
from lexweave.exports.source import MARK, Blocks, Source, notice
from lexweave.exports.wordnet import Wordnet

# wn compares the first two lines literally.
_HEADER = f"""<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE LexicalResource SYSTEM "http://globalwordnet.github.io/schemas/WN-LMF-1.4.dtd">
<!-- {MARK} -->
<LexicalResource xmlns:dc="https://globalwordnet.github.io/schemas/dc/">
"""
_ESCAPES = {"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;"}
_NOT_IN_XML = r"[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]"


def write(sources: Sequence[Source], out: Path) -> list[Path]:
    """Write a `Lexicon` for each lexicon that defines something."""
    with one_file(out, rb"<\?xml .{,200}<!-- " + MARK.encode()) as file:
        file.write(_HEADER.encode())
        written = sum(file.write(text.encode()) for source in sources for text in _lexicon(source))
        if not written:
            raise InputError("There is no definition to make a wordnet of.")
        file.write(b"</LexicalResource>\n")
    return [out]


def _lexicon(source: Source) -> Iterator[str]:
    wordnet, blocks, own, credit = Wordnet(source), Blocks(source), source.own, source.credit
    if not wordnet.senses["defining"].any():
        return
    about = {
        "id": wordnet.id,
        "label": f"Lexweave wordnet ({own.name}), from {credit.title}",
        "language": own.language,
        "email": "",
        "license": credit.license,
        "version": source.version,
        "url": own.iris.dataset,
        "dc:rights": " ".join(notice([source]).splitlines()[1:]),
        "confidenceScore": "1.0",
    }
    yield (
        pl.select(pl.concat_str(pl.lit("<Lexicon"), *(_attribute(k, pl.lit(v)) for k, v in about.items()))).item()
        + ">\n"
    )
    for block in blocks:
        yield "".join(_entries(wordnet, blocks, block))
    shared = _shared_synsets(source, wordnet)
    for block in blocks:
        yield "".join(_synsets(wordnet, blocks.rows("senses", block), shared))
    yield "</Lexicon>\n"


def _entries(wordnet: Wordnet, blocks: Blocks, block: range) -> pl.Series:
    entries = blocks.rows("entries", block).rename({"id": "entry"})
    ipa = pl.col("ipa")
    sounds = _element(
        "Pronunciation",
        {
            "variety": _listed("accents"),
            "notation": pl.lit("ipa"),
            "phonemic": pl.when(ipa.str.starts_with("[")).then(pl.lit("false")),
        },
        _text(ipa.str.strip_chars("/[]")),
    )
    forms = blocks.rows("forms", block).join(
        entries.select("entry", "word"), on=["entry", "word"], how="anti", maintain_order="left"
    )
    features = pl.col("features").list.join(" ")
    tag = pl.when(features != "").then(_element("Tag", {"category": pl.lit("features")}, _text(features)))
    forms = forms.with_columns(tags=tag).group_by("entry", "word", maintain_order=True).agg(pl.col("tags").str.join())
    entries = entries.with_columns(name=wordnet.names(entries["iri"]), pos=wordnet.entry_pos.gather(entries["entry"]))
    entries = _gather(entries, "entry", "sounds", blocks.rows("pronunciations", block), sounds)
    entries = _gather(
        entries, "entry", "forms", forms, _element("Form", {"writtenForm": pl.col("word")}, pl.col("tags"))
    )
    entries = _gather(entries, "entry", "senses", _senses(wordnet, blocks, block), pl.col("xml"))
    lemma = _element("Lemma", {"writtenForm": pl.col("word"), "partOfSpeech": pl.col("pos")}, pl.col("sounds"))
    attributes = {"id": f"{wordnet.id}-w-" + pl.col("name"), "dc:identifier": pl.col("iri")}
    inside = pl.concat_str(lemma, "forms", "senses")
    return entries.filter(pl.col("senses") != "").select(_element("LexicalEntry", attributes, inside)).to_series()


def _senses(wordnet: Wordnet, blocks: Blocks, block: range) -> pl.DataFrame:
    rows = blocks.rows("senses", block)
    senses = wordnet.senses[rows["id"]].hstack(rows.select("iri", "labels")).filter("defining")
    senses = senses.with_columns(id=wordnet.sense_ids(senses["sense"]), synset=wordnet.synset_ids(senses["synset"]))
    links = wordnet.sense_relations.filter(pl.col("source").is_in(senses["sense"].implode()))
    links = links.with_columns(sense="source", target=wordnet.sense_ids(links["target"]))
    senses = _gather(senses, "sense", "links", links, _relation("SenseRelation"))
    examples = blocks.rows("examples", block).filter(pl.col("text").str.strip_chars() != "")
    example = _element("Example", {"dc:source": pl.col("source").replace("", None)}, _text(pl.col("text")))
    senses = _gather(senses, "sense", "examples", examples, example)
    attributes = {
        "id": pl.col("id"),
        "synset": pl.col("synset"),
        "dc:identifier": pl.col("iri"),
        "dc:subject": _listed("labels"),
        "confidenceScore": pl.col("confidence"),
    }
    return senses.select("entry", xml=_element("Sense", attributes, pl.concat_str("links", "examples")))


def _shared_synsets(source: Source, wordnet: Wordnet) -> pl.DataFrame:
    """Give each concept's `synset` the `definitions` of all its members, and its `matches` in other lexicons."""
    members = wordnet.members
    members = members.with_columns(
        gloss=source.column("senses", "gloss").gather(members["sense"]), id=wordnet.sense_ids(members["sense"])
    )
    definition = _element("Definition", {"sourceSense": pl.col("id")}, _text(pl.col("gloss")))
    distinct = members.unique(["synset", "gloss"], keep="first", maintain_order=True)
    shared = distinct.group_by("synset", "concept").agg(definitions=definition.str.join())
    matches = (
        source.guesses("concept_links").group_by(concept="source").agg(matches=pl.col("target").sort().str.join(" "))
    )
    return shared.join(matches, on="concept", how="left").drop("concept")


def _synsets(wordnet: Wordnet, rows: pl.DataFrame, shared: pl.DataFrame) -> pl.Series:
    synsets = (
        wordnet.senses[rows["id"]].hstack(rows.select("gloss")).filter("defining", pl.col("synset") == pl.col("sense"))
    )
    synsets = synsets.with_columns(id=wordnet.synset_ids(synsets["synset"]))
    synsets = synsets.join(shared, on="synset", how="left", maintain_order="left")
    links = wordnet.synset_relations.filter(pl.col("source").is_in(synsets["synset"].implode()))
    links = links.with_columns(synset="source", target=wordnet.synset_ids(links["target"]))
    synsets = _gather(synsets, "synset", "links", links, _relation("SynsetRelation"))
    attributes = {
        "id": pl.col("id"),
        "ili": pl.lit(""),
        "partOfSpeech": pl.col("pos"),
        "dc:identifier": pl.col("concept"),
        "dc:relation": pl.col("matches"),
        "confidenceScore": pl.col("confidence"),
    }
    definitions = pl.col("definitions").fill_null(_element("Definition", {}, _text(pl.col("gloss"))))
    return synsets.select(_element("Synset", attributes, definitions + pl.col("links"))).to_series()


def _gather(owners: pl.DataFrame, key: str, name: str, rows: pl.DataFrame, xml: pl.Expr) -> pl.DataFrame:
    """Give each owner the elements of its rows, as one text."""
    texts = rows.with_columns(xml.alias(name)).group_by(key).agg(pl.col(name).str.join())
    return owners.join(texts, on=key, how="left", maintain_order="left").with_columns(pl.col(name).fill_null(""))


def _relation(tag: str) -> pl.Expr:
    return _element(
        tag, {"relType": pl.col("kind"), "target": pl.col("target"), "confidenceScore": pl.col("confidence")}
    )


def _element(tag: str, attributes: dict[str, pl.Expr], inside: pl.Expr | None = None) -> pl.Expr:
    """Write an element. An attribute that is null is left out."""
    close = [pl.lit("/>\n")] if inside is None else [pl.lit(">"), inside, pl.lit(f"</{tag}>\n")]
    return pl.concat_str(pl.lit(f"<{tag}"), *starmap(_attribute, attributes.items()), *close, ignore_nulls=True)


def _attribute(name: str, value: pl.Expr) -> pl.Expr:
    return f' {name}="' + _text(value.cast(pl.String)) + '"'


def _listed(column: str) -> pl.Expr:
    return pl.col(column).list.join(", ").replace("", None)


def _text(text: pl.Expr) -> pl.Expr:
    return text.str.replace_many(_ESCAPES).str.replace_all(_NOT_IN_XML, "")
