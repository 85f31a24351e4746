"""Small lexicons, written as rows, for tests that need no wikitext."""

import polars as pl

from lexweave.rdf.lexicon import SCHEMAS, Lexicon

_ABSENT = {pl.Int32(): None, pl.String(): "", pl.List(pl.String()): [], pl.Boolean(): False}


def lexicon(words, *, topics=(), language="en"):
    """Make a lexicon from {"word" or "word/pos" or "word/pos/2": [gloss or sense or entry detail, ...]}.

    A sense is a dict with a "gloss", other columns, and "relations"; `relation` and `table` rows belong to the entry.
    """
    rows = {name: [] for name in SCHEMAS}
    for entry, key in enumerate(sorted(words, key=lambda key: (key + "/noun").split("/"))):
        word, pos = (key + "/noun").split("/")[:2]
        rows["entries"].append({"id": entry, "iri": key, "page": word, "word": word, "pos": pos})
        first = len(rows["senses"])
        for item in words[key]:
            _add(rows, entry, key, first, {"gloss": item} if isinstance(item, str) else item)
    rows["topics"] = [{"topic": topic, "parent": parent} for topic, parent in topics]
    return Lexicon(language, language, **{name: _frame(name, rows[name]) for name in SCHEMAS})


def relation(kind, target, **details):
    return {"kind": kind, "target": target, **details}


def table(gloss, numbers=(), **translations):
    return {"gloss": gloss, "numbers": list(numbers), "translations": translations}


def _add(rows, entry, key, first, item):
    if "kind" in item:
        rows["relations"].append({"entry": entry, **item})
    elif "translations" in item:
        place = len(rows["tables"])
        iri = f"{key}@{item['gloss']}" if item["gloss"] or item["numbers"] else ""
        rows["tables"].append({"id": place, "entry": entry, "iri": iri, **item})
        for language, word in item["translations"].items():
            rows["translations"].append({"table": place, "entry": entry, "language": language, "word": word})
    else:
        sense = len(rows["senses"])
        number = item.get("number", str(sense - first + 1))
        parents = [row["id"] for row in rows["senses"][first:] if row["number"] == number.rpartition(".")[0]]
        own = {"id": sense, "entry": entry, "iri": f"{key}#{number}", "number": number}
        rows["senses"].append({**own, "parent": parents[0] if parents else None, **item})
        rows["relations"] += [{"entry": entry, "sense": sense, **row} for row in item.get("relations", ())]


def _frame(name, rows):
    schema = SCHEMAS[name]
    columns = {column: [row.get(column, _ABSENT[kind]) for row in rows] for column, kind in schema.items()}
    return pl.DataFrame(columns, schema=schema)
