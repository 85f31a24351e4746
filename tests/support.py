"""Small dumps, and ways to look at what becomes of them."""

import gzip
import subprocess
import sys
from xml.sax.saxutils import escape

from pyoxigraph import RdfFormat, Store, parse

from lexweave.manifest import Credit, Reading, SourceKind
from lexweave.rdf.parts import WRITTEN
from lexweave.rdf.vocabulary import PREFIXES
from lexweave.settings import DEFAULT_BASE_IRI
from lexweave.sources import Output
from lexweave.wiktionary.edition import Context
from lexweave.wiktionary.editions import EDITIONS
from lexweave.wiktionary.source import read_pages

NAMESPACES = {
    "en": {"Category": 14, "Thesaurus": 110, "Module": 828},
    "fr": {"Catégorie": 14, "Thésaurus": 106, "Module": 828},
    "de": {"Kategorie": 14, "Thesaurus": 104, "Modul": 828},
}


def revision_xml(text, number=1, timestamp="2026-01-01T00:00:00Z"):
    return (
        f"    <revision>\n      <id>{number}</id>\n      <timestamp>{timestamp}</timestamp>\n"
        f'      <text xml:space="preserve">{escape(text)}</text>\n    </revision>\n'
    )


def page_xml(title, *revisions, namespace=0):
    return f"  <page>\n    <title>{escape(title)}</title>\n    <ns>{namespace}</ns>\n{''.join(revisions)}  </page>\n"


def dump_xml(*pages, edition="en", dbname=None, base=None, version="0.11"):
    dbname = f"{edition}wiktionary" if dbname is None else dbname
    base = f"https://{edition}.wiktionary.org/wiki/Main_Page" if base is None else base
    names = "".join(f'<namespace key="{key}">{name}</namespace>' for name, key in NAMESPACES.get(edition, {}).items())
    return (
        f'<mediawiki xmlns="http://www.mediawiki.org/xml/export-{version}/" version="{version}">\n'
        f"  <siteinfo>\n    <dbname>{dbname}</dbname>\n    <base>{base}</base>\n"
        f"    <namespaces>{names}</namespaces>\n  </siteinfo>\n{''.join(pages)}</mediawiki>\n"
    )


def write_dump(path, pages, edition="en", timestamp="2026-01-01T00:00:00Z", **site):
    """Write {title: wikitext} as a dump whose revision ids count from 1."""
    xml = [
        page_xml(
            title,
            revision_xml(text, number, timestamp),
            namespace=NAMESPACES[edition].get(title.partition(":")[0], 0),
        )
        for number, (title, text) in enumerate(pages.items(), 1)
    ]
    path.write_text(dump_xml(*xml, edition=edition, **site), encoding="utf-8")
    return path


def noun(*lines):
    return "==English==\n\n===Noun===\n{{en-noun}}\n\n" + "\n".join(lines)


def lexicon_of(pages, edition="en"):
    """Read {title: wikitext} into tables."""
    from lexweave.rdf.rows import lexicons_of, waiting_rows

    wiki = {"edition": edition, "namespace": EDITIONS[edition].iso3, "credit": Credit("", "", "", ""), "inputs": []}
    out = Output(DEFAULT_BASE_IRI, Reading(kind=SourceKind.WIKITEXT, **wiki), WRITTEN)
    read_pages(EDITIONS[edition], edition, Context(), ((title, 1, text) for title, text in pages.items()), out)
    return next(lexicons_of([waiting_rows(out.writers)], [edition], edition))


def turtle_in(folder, pattern="*.ttl*"):
    """Give the text of each Turtle file in a folder."""
    files = sorted(folder.glob(pattern))
    assert files
    return [gzip.decompress(file.read_bytes()) if file.suffix == ".gz" else file.read_bytes() for file in files]


def triples_in(folder, pattern="*.ttl*"):
    """Parse a folder's Turtle files strictly."""
    return {quad for turtle in turtle_in(folder, pattern) for quad in parse(turtle, RdfFormat.TURTLE)}


def store_of(folder):
    store = Store()
    store.extend(triples_in(folder))
    return store


def select(store, query):
    """Give a query's rows as a sorted list of tuples of text."""
    rows = store.query(query, prefixes=PREFIXES)
    return sorted(tuple("" if term is None else term.value for term in row) for row in rows)


def run_lexweave(*arguments, **options):
    command = [sys.executable, "-m", "lexweave", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, check=False, **options)
