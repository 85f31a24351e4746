"""Writing translation tables, as triples and as rows."""

from collections.abc import Iterator, Sequence
from functools import cache

from lexweave.languages.codes import iso3
from lexweave.model import TranslationTable
from lexweave.rdf.pen import Pen, gloss_node, listed
from lexweave.rdf.turtle import literal


def translations(
    pen: Pen, out: list[str], tables: Sequence[TranslationTable], local: str, entry: int, ids: Iterator[int]
) -> None:
    """Most of a dump's triples are written here, so all that translations have in common is spelled out once."""
    ns, row = pen.ns, pen.rows["translations"].append
    start, owner = f"<{ns}__tr_", f"_{local}> a dbnary:Translation ;\n dbnary:isTranslationOf <{ns}{local}> ;\n "
    counts: dict[str, int] = {}
    headless = None  # the id of the one table of all translations that have no heading
    for rank, table in enumerate(tables, 1):
        if not table.translations:
            continue
        if table.gloss or table.numbers:
            iri, own = f"{ns}__table_{rank}_{local}", next(ids)
            out.append(f"{gloss_node(iri, table.gloss, pen.gloss_tag, table.numbers)} ;\n dbnary:rank {rank} .\n")
            pen.rows["tables"].append((own, entry, iri, table.gloss, listed(table.numbers)))
            end = f" ;\n dbnary:gloss <{iri}> .\n"
        else:
            if headless is None:
                pen.rows["tables"].append((headless := next(ids), entry, "", "", ""))
            own, end = headless, " .\n"
        for item in table.translations:
            code, language, tag = _target_language(item.language)
            counts[code] = number = counts.get(code, 0) + 1
            name = f"{code}_{number}"
            usage = f" ;\n dbnary:usage {literal(item.usage)}" if item.usage else ""
            out.append(f"{start}{name}{owner}{language}{literal(item.word)}@{tag}{usage}{end}")
            row((own, entry, tag, item.word, item.usage, name))


@cache
def _target_language(tag: str) -> tuple[str, str, str]:
    """Give a language's code in an IRI, what stands before a translation into it, and its tag as the store has it."""
    code = iso3(tag)
    language = f"dbnary:targetLanguage lexvo:{code}" if code else f'dbnary:targetLanguageCode "{tag}"'
    return code or tag, f"{language} ;\n dbnary:writtenForm ", tag.lower()
