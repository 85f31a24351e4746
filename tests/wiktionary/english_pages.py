"""Reading small English pages in tests."""

from lexweave.wiktionary.edition import Context
from lexweave.wiktionary.editions import EDITIONS
from tests.support import noun


def reader_of(support=None, redirects=None, language="en"):
    return EDITIONS["en"].reader(language, Context(support or {}, redirects or {}))


def read(text, title="word", **context):
    return reader_of(**context).read(title, text)


def entry_of(*lines, **options):
    (entry,) = read(noun(*lines), **options).entries
    return entry


def sense_of(*lines, **options):
    return entry_of(*lines, **options).senses[0]


def warnings_of(text, **context):
    reader = reader_of(**context)
    reader.read("word", text)
    return dict(reader.diagnostics.counts)


def targets(owner, *details):
    """Give each relation's target, with the named details if there are any."""
    rows = [(relation.target, *(getattr(relation, name) for name in details)) for relation in owner.relations]
    return rows if details else [target for (target,) in rows]


def tables(entry):
    return [(table.gloss, [translation.word for translation in table.translations]) for table in entry.tables]
