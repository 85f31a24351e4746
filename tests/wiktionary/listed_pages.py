"""Small French and German pages, and a flat view of what is read from them."""

from lexweave.wiktionary.edition import Context
from lexweave.wiktionary.editions import EDITIONS


def french(*lines, heading="{{S|nom|fr}}"):
    return f"== {{{{langue|fr}}}} ==\n=== {heading} ===\n'''mot'''\n" + "\n".join(lines)


def german(*lines, heading="{{Wortart|Substantiv|Deutsch}}"):
    return f"== Wort ({{{{Sprache|Deutsch}}}}) ==\n=== {heading} ===\n\n" + "\n".join(lines)


def reader_of(edition, language=None, support=(), redirects=()):
    return EDITIONS[edition].reader(language or edition, Context(dict(support), dict(redirects)))


def entry_of(edition, text, **context):
    (entry,) = reader_of(edition, **context).read("mot", text).entries
    return entry


def placed(entry):
    """Give each relation with the number of its sense, or None for one on the entry."""
    on_senses = [(sense.number, relation) for sense in entry.senses for relation in sense.relations]
    return on_senses + [(None, relation) for relation in entry.relations]


def targets(entry):
    return [(number, relation.target) for number, relation in placed(entry)]


def tables(entry):
    return [
        (table.gloss, table.numbers, [(found.language, found.word, found.usage) for found in table.translations])
        for table in entry.tables
    ]


def words(entry):
    return [found.word for table in entry.tables for found in table.translations]


def etymons(entry):
    return ", ".join(f"{found.descent.name.lower()} {found.language}:{found.word}" for found in entry.etymons)
