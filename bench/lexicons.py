"""Many lexicons in one build: every language of an edition, three editions, and thousands of tiny ones."""

import sys

from bench.building import fresh_build
from bench.lookups import lookups
from bench.measure import run, show
from lexweave.languages.codes import english_names

TINY = 2000


def toy_dump(path, languages):
    """Write three synonyms for each heading."""
    pages = (
        f"<page><title>w{number}{letter}</title><revision><text>=={language}==\n===Noun===\n# thing {number}\n"
        f"#: {{{{syn|en|w{number}a}}}}</text></revision></page>"
        for number, language in enumerate(languages)
        for letter in "abc"
    )
    path.write_text(f"<mediawiki><siteinfo><dbname>enwiktionary</dbname></siteinfo>{''.join(pages)}</mediawiki>")
    return path


def lexicons(shared, work):
    names = sorted({names[0] for names in english_names().values() if names[0].isascii() and names[0].isalpha()})
    one = fresh_build(toy_dump(work / "toy.xml", ["English"] * TINY), work / "toy")
    cost = fresh_build(toy_dump(work / "toy.xml", names[:TINY]), work / "toy", "--language", "all")
    show(f"{TINY:,} lexicons of three entries", cost.seconds, "the same pages as one", one.seconds, cost)

    english, foreign = (shared / f"data/reconstructed/enwiktionary{part}.xml.bz2" for part in ("", "-foreign"))
    baseline = run("bzip2", "-dc", english, foreign).seconds
    cost = fresh_build(english, work / "all", foreign, "--language", "all")
    show("--language all: 17 lexicons", cost.seconds, "bzip2 -dc", baseline, cost)

    mixed = [work / f"mixed-{edition}.xml" for edition in ("en", "fr", "de")]
    for path in mixed:
        run(sys.executable, shared / "tools/mixed_dump.py", path.stem[-2:], path)
    alone, cost = fresh_build(mixed[0], work / "mixed"), fresh_build(mixed[0], work / "mixed", *mixed[1:])
    show("three editions", cost.seconds, "English alone", alone.seconds, cost)
    lookups(work / "mixed")
