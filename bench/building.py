"""Extracting and building: real pages against mwparserfromhell, and the full-size stand-in against bzip2."""

import shutil
import sys
from xml.sax.saxutils import escape

import mwparserfromhell

from bench.measure import LEXWEAVE, quick, run, show, timed
from lexweave.store.generations import current
from lexweave.wiktionary.dump import newest_revisions, wikitext

REAL = (
    "enwiktionary-modern.xml.bz2",
    "excerpts/enwiktionary-20181001.xml.bz2",
    "frwiktionary-modern.xml.bz2",
    "dewiktionary-modern.xml.bz2",
)


def readers(shared, work):
    start = quick(LEXWEAVE, "extract", shared / "data/real/excerpts/enwiktionary-20080613.xml", "--out", work / "x")
    for name in REAL:
        dump = shared / "data/real" / name
        texts = [wikitext(revision[-1]) or "" for revision in newest_revisions(dump)]
        baseline = timed(lambda texts=texts: [len(mwparserfromhell.parse(text).nodes) for text in texts])
        seconds = quick(LEXWEAVE, "extract", dump, "--out", work / "x", "--jobs", 1)
        note = f"1/{baseline / (seconds - start):.0f} beyond the time of a one-page dump"
        show(f"extract {dump.name}", seconds, "mwparserfromhell.parse", baseline, note)


def fresh_build(dump, out):
    shutil.rmtree(out, ignore_errors=True)
    return run(LEXWEAVE, "build", dump, "--out", out, folder=out)


def stand_in(shared, work, fraction):
    dump = work / f"stand-in-{fraction}.xml.bz2"
    if not dump.exists():
        run(sys.executable, shared / "tools/full_size_dump.py", work / "partial", fraction)
        (work / "partial").rename(dump)
    return dump


def full_size(shared, work):
    tenth, whole = stand_in(shared, work, 0.1), stand_in(shared, work, 1)
    baseline = run("bzip2", "-dc", whole).seconds
    cost = run(LEXWEAVE, "extract", whole, "--out", work / "x", folder=work / "x")
    show("extract the stand-in", cost.seconds, "bzip2 -dc", baseline, cost)
    small, cost = fresh_build(tenth, work / "tenth"), fresh_build(whole, work / "full")
    show("build the stand-in", cost.seconds, "bzip2 -dc", baseline, cost)
    show("", cost.seconds, "building a tenth", small.seconds, f"{current(work / 'full').report['counts']}")
    for name, stage in current(work / "full").report["stages"].items():
        if stage["seconds"] >= 1:
            show(f"  {name}", stage["seconds"], "bzip2 -dc", baseline, f"{stage['peak_memory_mb']:,} MiB")


def hubs(shared, work):
    """Add a word with 10,000 synonyms to the German lexicon, and then a word to every gloss as well."""
    revisions = list(newest_revisions(shared / "data/reconstructed/dewiktionary.xml.bz2"))
    pages = {title.decode(): wikitext(xml) for title, _, _, _, xml in revisions}
    nouns = [title for title, text in pages.items() if "Substantiv" in text][:10_000]
    hub = "== Nabe ({{Sprache|Deutsch}}) ==\n=== {{Wortart|Substantiv|Deutsch}} ===\n{{Bedeutungen}}\n:[1] Mitte\n"
    with_hub = pages | {"Nabe": hub + "{{Synonyme}}\n:[1] " + ", ".join(f"[[{noun}]]" for noun in nouns)}
    shared_word = {title: text.replace("\n:[1] ", "\n:[1] Dingsbums ", 1) for title, text in pages.items()}
    seconds = {}
    for name, variant in {"plain": pages, "10,000 synonyms": with_hub, "a word in every gloss": shared_word}.items():
        body = "".join(
            f"<page><title>{escape(title)}</title><revision><text>{escape(text)}</text></revision></page>"
            for title, text in variant.items()
        )
        head = "<mediawiki><siteinfo><dbname>dewiktionary</dbname></siteinfo>"
        (work / "hub.xml").write_text(f"{head}{body}</mediawiki>", encoding="utf-8")
        cost = fresh_build(work / "hub.xml", work / "hub")
        show(f"build German, {name}", cost.seconds, "plain", seconds.setdefault("plain", cost.seconds), cost)
