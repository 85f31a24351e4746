"""From triples to a `Lexicon`: our own, DBnary's, or another OntoLex lexicon's.

Until the last step, the `id` of an entry or sense is the hash of its IRI.
"""

import polars as pl
from polars import col

from lexweave.model import FormKind
from lexweave.ontolex.facts import KINDS, Facts
from lexweave.ontolex.joins import every, joined, one, primary
from lexweave.ontolex.whole_entries import genders, position, whole_entries
from lexweave.rdf.iris import title_of
from lexweave.rdf.lexicon import Lexicon, translation_iris
from lexweave.rdf.ordering import numbered, page_relations
from lexweave.rdf.vocabulary import WIKIDATA, expand, main_pos

_MAX_SYNSET = 50  # more senses than this under one concept make a class, not a set of synonyms
_IS_IRI = r"^[A-Za-z][A-Za-z0-9+.-]*:"  # a blank node's label has no colon


def tabulate(facts: Facts, language: str | None = None) -> Lexicon:
    """Join facts into the lexicon of one language: the given one, or else the one with most entries."""
    words = _words(facts)
    language = language or _commonest(words["tag"]) or "und"
    entries = _entries(facts, words.filter((col("tag") == "") | (col("tag") == primary(pl.lit(language.lower())))))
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
    frames = {"entries": entries, "senses": senses, "relations": relations, "tables": tables, "topics": topics}
    frames |= {"translations": translations, **whole_entries(facts, language)}
    return Lexicon(language, gloss_language, None, **numbered(frames))


def _commonest(tags: pl.Series) -> str:
    counts = tags.filter(tags != "").rename("tag").value_counts().sort("count", "tag", descending=[True, False])
    return str(counts["tag"][0]) if len(counts) else ""


def _about(facts: Facts, glosses: pl.Series) -> Facts:
    """Keep the texts and numbers of some `dbnary:Gloss` nodes, apart from the far more numerous ones of senses."""
    nodes = glosses.drop_nulls().unique().to_frame("s")
    return {name: facts[name].join(nodes, on="s", how="semi") for name in ("rdf:value", "dbnary:senseNumber")}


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
    words = words.with_columns(primary(col("tag")))
    return words if words["id"].n_unique() == len(words) else words.sort("tag", "word").unique("id", keep="first")


def _entries(facts: Facts, words: pl.DataFrame) -> pl.DataFrame:
    describing = facts["dbnary:describes"].filter(~col("subject").str.contains("/__ee_", literal=True))
    pages = describing.select(s="o", page="subject").group_by("s").agg(col("page").min())
    name = col("text").str.extract(r"([^#/]*)$").replace({"commonNoun": "noun", "mainVerb": "verb"})
    terms = every(facts, "lexinfo:partOfSpeech", "pos", name).with_columns(col("pos").list.join(" "))
    terms = terms.with_columns(col("pos").replace({names: main_pos(names.split()) for names in terms["pos"].unique()}))
    details = terms, one(facts, "dbnary:partOfSpeech", "label"), pages, position(facts), genders(facts)
    return joined(words, "id", *details).select(
        "id",
        "iri",
        "word",
        "genders",
        col("position").fill_null(1),
        page=pl.coalesce("page", "iri"),
        pos=pl.coalesce("pos", "label", pl.lit("")),
    )


def _sense_owners(facts: Facts) -> pl.DataFrame:
    forward = facts["ontolex:sense"].select(id="o", entry="s", iri="text", owner="subject")
    backward = facts["ontolex:isSenseOf"].select(id="s", entry="o", iri="subject", owner="text")
    owners = pl.concat([forward, backward]).filter(col("iri").str.contains(_IS_IRI))
    if owners["id"].n_unique() < len(owners):
        owners = owners.sort("owner").unique("id", keep="first")
    return owners.drop("owner")


def _concepts(facts: Facts) -> pl.DataFrame:
    """Give the concepts of senses, but not the guessed ones, nor the Wikidata items that a wiki's editors name."""
    references = facts["ontolex:reference"]
    if len(facts["dbnary:describes"]):
        references = references.filter(~col("text").str.starts_with(WIKIDATA))
    both = [frame.select(id="s", concept="o") for frame in (facts["ontolex:isLexicalizedSenseOf"], references)]
    return pl.concat(both).unique().join(facts["lexinfo:confidence"], left_on="concept", right_on="s", how="anti")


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
    texts = pl.concat([texts, borrowed.join(texts, on="s", how="anti")]).with_columns(primary(col("tag")))
    if texts["s"].n_unique() < len(texts):
        texts = texts.sort(col("tag") != _commonest(texts["tag"]), "tag", "text").unique("s", keep="first")
    return texts.rename({"text": "gloss", "tag": "gloss_tag"})


def _senses(facts: Facts, senses: pl.DataFrame, entries: pl.DataFrame) -> pl.DataFrame:
    lemmas = pl.concat(facts[f"lw:{kind}"].select("s", form=pl.lit(kind.value), page="text") for kind in FormKind)
    senses = joined(
        senses,
        "id",
        _glosses(facts),
        one(facts, "dbnary:senseNumber", "number"),
        one(facts, "lw:subsenseOf", "parent", "o"),
        every(facts, "lw:senseId", "ids"),
        every(facts, "lw:label", "labels"),
        every(facts, "dcterms:subject", "topics", _topic("text")),
        _page_words(lemmas, entries).sort("word").unique("s", keep="first").select("s", "form", lemma="word"),
        one(facts, "ontolex:reference", "item").select("s", wikidata=col("item").str.extract(f"^{WIKIDATA}(.+)")),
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
    kinds = one(facts, "vartrans:category", "kind").join(facts["lexinfo:confidence"], on="s", how="anti")
    kinds = kinds.with_columns(col("kind").str.extract(r"([^#/]*)$").replace_strict(categories, default=None))
    ends = one(facts, "vartrans:source", "source", "o"), one(facts, "vartrans:target", "o", "o")
    return joined(kinds, "s", *ends).drop_nulls().select("o", "kind", s="source")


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
    statements = joined(
        facts["rdf:subject"].select(node="s", subject="o"),
        "node",
        one(facts, "rdf:predicate", "kind").with_columns(col("kind").replace_strict(kinds, default="")),
        one(facts, "rdf:object", "o", "o"),
        one(facts, "dbnary:gloss", "gloss", "o"),
        every(facts, "dbnary:usage", "qualifiers"),
        one(facts, "lw:targetSenseId", "target_id"),
        one(facts, "lw:targetGloss", "target_gloss"),
        one(facts, "prov:hadPrimarySource", "source", "o"),
    )
    hints = _about(facts, statements["gloss"])
    statements = joined(
        statements, "gloss", one(hints, "rdf:value", "hint"), one(hints, "dbnary:senseNumber", "hint_numbers")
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
    options = relations.drop("page").join(entries.select(entry="id", s=col("page").hash()), on="s")
    return page_relations(options, entries.with_columns(lexicon=0))


def _translations(facts: Facts, nodes: pl.DataFrame, entries: pl.DataFrame) -> tuple[pl.DataFrame, pl.DataFrame]:
    owners = nodes.join(entries.select(entry="id"), on="entry", how="semi").select("entry", "tag", owner="id")
    written = facts["dbnary:writtenForm"].select("s", language="tag", word="text")
    written = joined(written, "s", one(facts, "dbnary:usage", "usage"))
    listed = facts["dbnary:isTranslationOf"].select("s", owner="o", name=_translation_name())
    listed = listed.join(owners.drop("tag"), on="owner")
    listed = joined(listed.unique(["s", "entry"]).join(written, on="s"), "s", one(facts, "dbnary:gloss", "gloss", "o"))
    # Other lexicons link an entry or a sense to one of another language.
    pairs = [facts[name].select("s", "o") for name in ("vartrans:translation", "vartrans:translatableAs")]
    pairs += [facts["lexinfo:translation"].select("s", "o"), _untyped_pairs(facts)]
    linked = pl.concat([*pairs, *(pair.select(s="o", o="s") for pair in pairs)])
    linked = linked.join(owners, left_on="s", right_on="owner").join(
        nodes.select("word", o="id", language="tag"), on="o"
    )
    linked = linked.filter(col("language") != col("tag")).select("entry", "language", "word")
    translations = pl.concat(
        [listed.select("entry", "language", "word", "usage", "name", "gloss"), linked], how="diagonal"
    )
    translations = translations.with_columns(table=pl.struct("entry", "gloss").hash())
    headings = _about(facts, listed["gloss"])
    iris = facts["dbnary:gloss"].select(s="o", iri="text").filter(col("iri").str.contains(_IS_IRI)).unique("s")
    details = iris, one(headings, "rdf:value", "gloss"), every(headings, "dbnary:senseNumber", "numbers")
    tables = joined(translations.select("entry", node="gloss", id="table").unique("id"), "node", *details)
    return tables, translations


def _translation_name() -> pl.Expr:
    """Give the `name` that `translation_iris` reads, from a translation's IRI and that of its entry."""
    short = col("subject").str.extract(r"/__tr_([^_/:]+_[0-9]+)_").fill_null("")
    whole = pl.when(col("subject").str.contains(_IS_IRI)).then("subject").otherwise(pl.lit(""))
    return pl.when(translation_iris(short, col("text")) == col("subject")).then(short).otherwise(whole)


def _untyped_pairs(facts: Facts) -> pl.DataFrame:
    """Give the two ends of each `vartrans` relation; those that cross languages are translations."""
    sources = one(facts, "vartrans:source", "source", "o").join(facts["lexinfo:confidence"], on="s", how="anti")
    return sources.join(one(facts, "vartrans:target", "o", "o"), on="s").select(s="source", o="o")
