"""A few real pages of each edition, long ones and the words that they point at."""

import bz2
from xml.etree.ElementTree import iterparse

from tests.support import write_dump

TITLES = {
    "en": "water water/translations dog dog/translations hound house house/translations chat cat cats",
    "fr": "eau chat chien maison",
    "de": "Haus Katze Hund",
}


def write_real_dumps(shared, folder):
    for edition, titles in TITLES.items():
        wanted, pages = set(titles.split()), {}
        with bz2.open(shared / f"data/real/{edition}wiktionary-modern.xml.bz2") as dump:
            for _, element in iterparse(dump):
                if element.tag.endswith("}page"):
                    if (title := element.findtext("{*}title")) in wanted:
                        pages[title] = element.findtext("{*}revision/{*}text")
                    element.clear()
        yield write_dump(folder / f"{edition}.xml", pages, edition)
