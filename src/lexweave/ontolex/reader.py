"""From triples to a `Lexicon`: our own, DBnary's, or another OntoLex lexicon's.

Until the last step, the `id` of an entry or sense is the hash of its IRI.
"""

import polars as pl
from polars import col

from lexweave.model import FormKind
from lexweave.ontolex.facts import KINDS, Facts
from lexweave.rdf.iris import title_of
from lexweave.rdf.lexicon import Lexicon
from lexweave.rdf.ordering import numbered
from lexweave.rdf.vocabulary import expand

_MAX_SYNSET = 50  # more senses than this under one concept make a class, not a set of synonyms
_IS_IRI = r"^[A-Za-z][A-Za-z0-9+.-]*:"  # a blank node's label has no colon


def tabulate(facts: Facts, language: str | None = None) -> Lexicon:
    """Join facts into the lexicon of one language: the given one, or else the one with most entries."""
    words = _words(facts)
    language = language or _commonest(words["tag"]) or "und"
    entries = _entries(facts, words.filter((col("tag") == "") | (col("tag") == _primary(pl.lit(language.lower())))))
    every_sense = _sense_owners(facts)
    senses = _senses(facts, every_sense.join(entries.select(entry="id"), on="entry", how="semi"), entries)
    # Whatever a relation may stand on or point at: an entry, a sense or a page.
    named = words.select("id", "word", "tag")
    nodes = pl.concat(
        [
            named.select("id", "word", "tag", entry="id", sense=pl.lit(None, pl.UInt64), iri=pl.lit("")),
            every_sense.join(named, left_on="entry", right_on="id").select(
                "id", "word", "tag", "entry", sense="id", iri="iri"
            ),
        ]
    )
    tables, translations = _translations(facts, nodes, entries)
    topics = facts["skos:broader"].select(topic=_topic("subject"), parent=_topic("text"))
    gloss_language = _commonest(senses["gloss_tag"]) or language
    relations = _relations(facts, nodes, entries)
    frames = {"entries": entries, "senses": senses, "relations": relations, "tables": tables}
    return Lexicon(language, gloss_language, **numbered(frames | {"translations": translations, "topics": topics}))


def _commonest(tags: pl.Series) -> str:
    counts = tags.filter(tags != "").rename("tag").value_counts().sort("count", "tag", descending=[True, False])
    return str(counts["tag"][0]) if len(counts) else ""


def _one(facts: Facts, name: str, alias: str, column: str = "text") -> pl.DataFrame:
    """Give one value of a property for each subject: the least, so that the order of triples does not matter."""
    frame = facts[name].select("s", col(column).alias(alias)).drop_nulls()
    return frame if frame["s"].n_unique() == len(frame) else frame.group_by("s").agg(col(alias).min())


def _all(facts: Facts, name: str, alias: str, value: pl.Expr | None = None) -> pl.DataFrame:
    values = facts[name].select("s", (col("text") if value is None else value).alias(alias))
    return values.unique().sort(alias).group_by("s").agg(alias)


def _about(facts: Facts, glosses: pl.Series) -> Facts:
    """Keep the texts and numbers of some `dbnary:Gloss` nodes, apart from the far more numerous ones of senses."""
    nodes = glosses.drop_nulls().unique().to_frame("s")
    return {name: facts[name].join(nodes, on="s", how="semi") for name in ("rdf:value", "dbnary:senseNumber")}


def _with(frame: pl.DataFrame, key: str, *values: pl.DataFrame) -> pl.DataFrame:
    for value in values:
        frame = frame.join(value, left_on=key, right_on="s", how="left")
    return frame


def _topic(column: str) -> pl.Expr:
    return col(column).str.replace(r"^.*?/__topic_", "").str.replace_all("_", " ")


def _words(facts: Facts) -> pl.DataFrame:
    """Give `id`, `iri`, `word` and `tag` of every entry, in any language."""
    columns = {"id": "s", "iri": "subject", "word": "text", "tag": "tag"}
    forms = facts["ontolex:canonicalForm"].select("s", "subject", form="o")
    written = forms.join(facts["ontolex:writtenRep"].select("text", "tag", form="s"), on="form").select(**columns)
    formless = facts["ontolex:sense"].select("s", "subject").join(written, left_on="s", right_on="id", how="anti")
    labelled = formless.join(facts["rdfs:label"].select("s", "text", "tag"), on="s").select(**columns)
    words = pl.concat([written, labelled]).filter(col("iri").str.contains(_IS_IRI), col("word") != "")
    words = words.with_columns(_primary(col("tag")))
    return words if words["id"].n_unique() == len(words) else words.sort("tag", "word").unique("id", keep="first")


def _primary(tag: pl.Expr) -> pl.Expr:
    """Drop a region or script from a tag: `en-GB` and `en` are one lexicon, but `roa-opt` is a language."""
    return tag.str.replace(r"^([a-z]{2,3})(-[a-z]{4})?(-[a-z]{2})?$", "$1")


def _entries(facts: Facts, words: pl.DataFrame) -> pl.DataFrame:
    pages = facts["dbnary:describes"].select(s="o", page="subject").group_by("s").agg(col("page").min())
    parts = _one(facts, "lexinfo:partOfSpeech", "pos"), _one(facts, "dbnary:partOfSpeech", "label"), pages
    pos = col("pos").str.extract(r"([^#/]*)$").replace({"commonNoun": "noun", "mainVerb": "verb"})
    return _with(words, "id", *parts).select(
        "id", "iri", "word", page=pl.coalesce("page", "iri"), pos=pl.coalesce(pos, "label", pl.lit(""))
    )


def _sense_owners(facts: Facts) -> pl.DataFrame:
    forward = facts["ontolex:sense"].select(id="o", entry="s", iri="text", owner="subject")
    backward = facts["ontolex:isSenseOf"].select(id="s", entry="o", iri="subject", owner="text")
    owners = pl.concat([forward, backward]).filter(col("iri").str.contains(_IS_IRI))
    if owners["id"].n_unique() < len(owners):
        owners = owners.sort("owner").unique("id", keep="first")
    return owners.drop("owner")


def _concepts(facts: Facts) -> pl.DataFrame:
    both = [facts[name].select(id="s", concept="o") for name in ("ontolex:isLexicalizedSenseOf", "ontolex:reference")]
    return pl.concat(both).unique()


def _glosses(facts: Facts) -> pl.DataFrame:
    """Find each sense's definition: a literal or a node with a value, on the sense or else on its concept."""
    definitions = facts["skos:definition"]
    values = facts["rdf:value"].select("text", "tag", o="s")
    texts = pl.concat(
        [
            definitions.select("s", "text", "tag").drop_nulls(),
            definitions.filter(col("tag").is_null()).select("s", "o").join(values, on="o").drop("o"),
        ]
    )
    borrowed = _concepts(facts).join(texts, left_on="concept", right_on="s").select(s="id", text="text", tag="tag")
    texts = pl.concat([texts, borrowed.join(texts, on="s", how="anti")]).with_columns(_primary(col("tag")))
    if texts["s"].n_unique() < len(texts):
        texts = texts.sort(col("tag") != _commonest(texts["tag"]), "tag", "text").unique("s", keep="first")
    return texts.rename({"text": "gloss", "tag": "gloss_tag"})


def _senses(facts: Facts, senses: pl.DataFrame, entries: pl.DataFrame) -> pl.DataFrame:
    lemmas = pl.concat(facts[f"lw:{kind}"].select("s", form=pl.lit(kind.value), page="text") for kind in FormKind)
    senses = _with(
        senses,
        "id",
        _glosses(facts),
        _one(facts, "dbnary:senseNumber", "number"),
        _one(facts, "lw:subsenseOf", "parent", "o"),
        _all(facts, "lw:senseId", "ids"),
        _all(facts, "lw:label", "labels"),
        _all(facts, "dcterms:subject", "topics", _topic("text")),
        _page_words(lemmas, entries).unique("s").select("s", "form", lemma="word"),
    )
    # DBnary has no parent link, but its numbers tell: "1.2" stands under "1".
    upper = col("number").str.extract(r"^(.+)\.[^.]+$")
    orphans = senses.filter(col("parent").is_null()).select("id", "entry", number=upper).drop_nulls()
    found = orphans.join(senses.select("entry", "number", "iri", found="id"), on=["entry", "number"])
    senses = senses.join(found.sort("iri").unique("id", keep="first").select("id", "found"), on="id", how="left")
    return senses.with_columns(parent=pl.coalesce("parent", "found"))


def _page_words(frame: pl.DataFrame, entries: pl.DataFrame) -> pl.DataFrame:
    """Add the `word` of each row's `page`."""
    known = entries.group_by("page").agg(col("word").min())
    others = frame.select("page").unique().join(known, on="page", how="anti")
    others = others.with_columns(word=pl.Series([title_of(page) for page in others["page"]], dtype=pl.String))
    return frame.join(pl.concat([known, others]), on="page")


def _reified(facts: Facts, categories: dict[str, str]) -> pl.DataFrame:
    """Give the `vartrans` relations of the given categories that their lexicon does not mark as guesses."""
    kinds = _one(facts, "vartrans:category", "kind").join(facts["lexinfo:confidence"], on="s", how="anti")
    kinds = kinds.with_columns(col("kind").str.extract(r"([^#/]*)$").replace_strict(categories, default=None))
    ends = _one(facts, "vartrans:source", "source", "o"), _one(facts, "vartrans:target", "o", "o")
    return _with(kinds, "s", *ends).drop_nulls().select("o", "kind", s="source")


def _stated(facts: Facts) -> pl.DataFrame:
    """Give `s`, `kind`, `o` and the object's IRI as `page`, for every relation however the lexicon states it."""
    direct = [facts[name].select("s", "o", kind=pl.lit(kind.value), page="text") for name, kind in KINDS.items()]
    members = _concepts(facts).filter(pl.len().over("concept") <= _MAX_SYNSET)
    synsets = members.join(members, on="concept").filter(col("id") != col("id_right"))
    categories = {name.partition(":")[2]: kind.value for name, kind in KINDS.items()}
    others = [synsets.select(s="id", o="id_right", kind=pl.lit("synonym")), _reified(facts, categories)]
    return pl.concat([*direct, *others], how="diagonal").unique(["s", "o", "kind"])


def _statements(facts: Facts) -> pl.DataFrame:
    """Give the details of reified relations, by the `s`, `kind` and `o` that they are about."""
    kinds = {expand(name): kind.value for name, kind in KINDS.items()}
    statements = _with(
        facts["rdf:subject"].select(node="s", subject="o"),
        "node",
        _one(facts, "rdf:predicate", "kind").with_columns(col("kind").replace_strict(kinds, default="")),
        _one(facts, "rdf:object", "o", "o"),
        _one(facts, "dbnary:gloss", "gloss", "o"),
        _all(facts, "dbnary:usage", "qualifiers"),
        _one(facts, "lw:targetSenseId", "target_id"),
        _one(facts, "lw:targetGloss", "target_gloss"),
        _one(facts, "prov:hadPrimarySource", "source", "o"),
    )
    hints = _about(facts, statements["gloss"])
    statements = _with(
        statements, "gloss", _one(hints, "rdf:value", "hint"), _one(hints, "dbnary:senseNumber", "hint_numbers")
    )
    return statements.drop("node", "gloss").rename({"subject": "s"})


def _relations(facts: Facts, nodes: pl.DataFrame, entries: pl.DataFrame) -> pl.DataFrame:
    relations = _stated(facts).join(_statements(facts), on=["s", "kind", "o"], how="left")
    relations = relations.join(nodes.select(o="id", word="word", named="iri"), on="o", how="left")
    to_pages = relations.filter(col("word").is_null(), col("page").str.contains(_IS_IRI)).drop("word")
    relations = pl.concat([relations.drop_nulls("word"), _page_words(to_pages, entries)], how="diagonal")
    relations = relations.with_columns(
        target="word", target_id=pl.coalesce("target_id", "named"), thesaurus=col("source").is_not_null()
    )
    owned = relations.join(nodes.select("entry", "sense", s="id"), on="s")
    return pl.concat(
        [owned, _of_pages(relations.join(nodes, left_on="s", right_on="id", how="anti"), entries)], how="diagonal"
    )


def _of_pages(relations: pl.DataFrame, entries: pl.DataFrame) -> pl.DataFrame:
    """Give a page's own relation to its first entry of a part of speech that the target has, or else to its first."""
    owners = entries.select("pos", entry="id", place="iri", s=col("page").hash())
    targets = entries.join(relations.select("word"), on="word", how="semi").select("word", "pos", fits=True).unique()
    options = relations.join(owners, on="s").join(targets, on=["word", "pos"], how="left")
    first = options.sort("fits", "place", nulls_last=True).unique(["s", "kind", "o"], keep="first")
    return relations.join(first.select("s", "kind", "o", "entry"), on=["s", "kind", "o"])


def _translations(facts: Facts, nodes: pl.DataFrame, entries: pl.DataFrame) -> tuple[pl.DataFrame, pl.DataFrame]:
    owners = nodes.join(entries.select(entry="id"), on="entry", how="semi").select("entry", "tag", owner="id")
    written = facts["dbnary:writtenForm"].select("s", language="tag", word="text")
    listed = facts["dbnary:isTranslationOf"].select("s", owner="o").join(owners.drop("tag"), on="owner")
    listed = _with(listed.unique(["s", "entry"]).join(written, on="s"), "s", _one(facts, "dbnary:gloss", "gloss", "o"))
    # Other lexicons link an entry or a sense to one of another language.
    pairs = [facts[name].select("s", "o") for name in ("vartrans:translation", "vartrans:translatableAs")]
    pairs += [facts["lexinfo:translation"].select("s", "o"), _untyped_pairs(facts)]
    linked = pl.concat([*pairs, *(pair.select(s="o", o="s") for pair in pairs)])
    linked = linked.join(owners, left_on="s", right_on="owner").join(
        nodes.select("word", o="id", language="tag"), on="o"
    )
    linked = linked.filter(col("language") != col("tag")).select("entry", "language", "word")
    translations = pl.concat([listed.select("entry", "language", "word", "gloss"), linked], how="diagonal")
    translations = translations.with_columns(table=pl.struct("entry", "gloss").hash())
    headings = _about(facts, listed["gloss"])
    iris = facts["dbnary:gloss"].select(s="o", iri="text").filter(col("iri").str.contains(_IS_IRI)).unique("s")
    details = iris, _one(headings, "rdf:value", "gloss"), _all(headings, "dbnary:senseNumber", "numbers")
    tables = _with(translations.select("entry", node="gloss", id="table").unique("id"), "node", *details)
    return tables, translations


def _untyped_pairs(facts: Facts) -> pl.DataFrame:
    """Give the two ends of each `vartrans` relation; those that cross languages are translations."""
    sources = _one(facts, "vartrans:source", "source", "o").join(facts["lexinfo:confidence"], on="s", how="anti")
    return sources.join(_one(facts, "vartrans:target", "o", "o"), on="s").select(s="source", o="o")
