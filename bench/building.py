"""Extracting and building: real pages against mwparserfromhell, and the full-size stand-in against bzip2."""

import bz2
import gzip
import json
import re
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
COPIES = 10


def readers(shared, work):
    start = quick(LEXWEAVE, "extract", shared / "data/real/excerpts/enwiktionary-20080613.xml", "--out", work / "x")
    for name in REAL:
        dump = shared / "data/real" / name
        texts = [wikitext(revision[-1]) or "" for revision in newest_revisions(dump)]
        baseline = timed(lambda texts=texts: [len(mwparserfromhell.parse(text).nodes) for text in texts])
        seconds = quick(LEXWEAVE, "extract", dump, "--out", work / "x", "--jobs", 1)
        note = f"1/{baseline / (seconds - start):.0f} beyond the time of a one-page dump"
        show(f"extract {dump.name}", seconds, "mwparserfromhell.parse", baseline, note)
    lines = gzip.decompress((shared / "data/wiktextract/pl-extract.jsonl.gz").read_bytes())
    (plain := work / "pl-extract.jsonl").write_bytes(lines)
    baseline = timed(lambda: [len(json.loads(line)) for line in lines.splitlines()])
    seconds = run(LEXWEAVE, "extract", plain, "--out", work / "x").seconds
    show("extract pl-extract.jsonl", seconds, "json.loads", baseline, f"{len(lines) / seconds / 1e6:.0f} MB a second")


def fresh_build(dump, out, *options, command=LEXWEAVE):
    shutil.rmtree(out, ignore_errors=True)
    return run(command, "build", dump, *options, "--out", out, folder=out)


def against(before, dump, work, cost):
    if before:
        earlier = fresh_build(dump, work / "before", command=before)
        show("", cost.seconds, "the earlier release", earlier.seconds, earlier)
        shutil.rmtree(work / "before")


def stand_in(shared, work, fraction):
    dump = work / f"stand-in-{fraction}.xml.bz2"
    if not dump.exists():
        run(sys.executable, shared / "tools/full_size_dump.py", work / "partial", fraction)
        (work / "partial").rename(dump)
    return dump


def tenth(shared, work, before):
    dump = stand_in(shared, work, 0.1)
    baseline, cost = run("bzip2", "-dc", dump).seconds, fresh_build(dump, work / "tenth")
    show("build a tenth of the stand-in", cost.seconds, "bzip2 -dc", baseline, cost)
    against(before, dump, work, cost)


def whole_dump(name, dump, out):
    baseline = run("bzip2", "-dc", dump).seconds
    cost = run(LEXWEAVE, "extract", dump, "--out", out.with_name("x"), folder=out.with_name("x"))
    show(f"extract {name}", cost.seconds, "bzip2 -dc", baseline, cost)
    cost = fresh_build(dump, out)
    show(f"build {name}", cost.seconds, "bzip2 -dc", baseline, f"{cost}; {current(out).manifest.counts}")
    for stage, figures in current(out).manifest.stages.items():
        if figures.seconds >= 1:
            show(f"  {stage}", figures.seconds, "bzip2 -dc", baseline, f"{figures.peak_memory_mb:,} MiB")
    out.with_suffix(".seconds").write_text(f"{cost.seconds} {baseline}")
    return cost


def full_size(shared, work, before):
    whole = stand_in(shared, work, 1)
    cost = whole_dump("the stand-in", whole, work / "full")
    show("", cost.seconds, "building a tenth", fresh_build(stand_in(shared, work, 0.1), work / "tenth").seconds)
    against(before, whole, work, cost)


def real_pages(shared, work):
    """The stand-in has no forms, IPA or examples. This dump repeats the real English pages under other titles."""
    if not (dump := work / "real-pages.xml.bz2").exists():
        head, *pages = bz2.decompress((shared / "data/real" / REAL[0]).read_bytes()).split(b"  <page>")
        pages[-1] = pages[-1].partition(b"</mediawiki>")[0]
        entries = [page for page in pages if b"<ns>0<" in page]
        streams = [head, *(b"  <page>" + page for page in pages if b"<ns>0<" not in page)]
        packed = [bz2.compress(b"".join(streams))]
        for copy in range(COPIES):
            renamed = (
                re.sub(rb"(/translations)?</title>", b"x" * copy + rb"\1</title>", page, count=1) for page in entries
            )
            packed.append(bz2.compress(b"".join(b"  <page>" + page for page in renamed)))
        dump.write_bytes(b"".join([*packed, bz2.compress(b"</mediawiki>\n")]))
    whole_dump(f"the real pages {COPIES} times", dump, work / "real")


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
