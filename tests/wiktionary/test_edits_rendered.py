"""Removals on the real pages, judged by what MediaWiki shows. `pytest -s` prints the counts.

One removal is tried for each shape of line and place in it. With EVERY_REMOVAL=1, all are.
"""

import os
import re

import pytest

from lexweave.errors import EditRefusedError
from lexweave.wiktionary import dump
from lexweave.wiktionary.edition import Context
from lexweave.wiktionary.editions import EDITIONS
from lexweave.wiktionary.edits import lists_with, remove_synonym
from lexweave.wiktionary.patching.editor import SYNONYM_KINDS
from tests.wiktionary.listed_pages import placed
from tests.wiktionary.rendering import damage, render

BULK = re.compile(r"^(?:\*.*\{\{(?:tt?\+?|trad[+-]*|Üt?)\|.*|#+\*.*\}\})\n", re.MULTILINE)  # only slows reading down
WORD = re.compile(r"\[\[[^\[\]]*\]\]|\{\{(?:l|lien)\|[^{}]*\}\}")
DAMAGED = [  # a line, what a careless removal leaves, and the word
    (":[1] {{geh.}} ''oder'' {{ugs.|:}} [[meine Wenigkeit]]", ":[1] {{geh.}}", "meine Wenigkeit"),
    ("::[1a] [[Kätzin]], die Katze [[Murner]] in der [[Fabel]]", "::[1a] [[Kätzin]] [[Fabel]]", "Murner"),
    (":[1, 2] {{abw.|:}} [[A]], [[Penne]]", ":[1, 2] {{abw.|:}} [[A]]\n:[2] ''abwertend:'' [[Penne]]", "Penne"),
    (":[1, 2] [[A]], [[Kasten]]<ref>Küpper</ref>", ":[1, 2] [[A]]\n:[2] [[Kasten]]", "Kasten"),
    ("#: {{syn|en|bog|toilet|q=vulgar}}", "#: {{syn|en|toilet|q=vulgar}}", "bog"),
    ("* [[sofa]], [[couch]], [[settee]]", "* [[settee]]", "couch"),
    ("* ''[[sofa]], [[couch]]''", "* [[couch]]''", "sofa"),
]


def removals(shared, code, language):
    """Give the title, the word, and the changed lines before and after; or None for a refusal."""
    reader, seen = EDITIONS[code].reader(language, Context()), set()
    for path in sorted((shared / "data/real").rglob(f"{code}wiktionary-*")):
        for raw_title, namespace, _, _, xml in dump.newest_revisions(path):
            if namespace or not re.search(rb"[sS]yn|Sinnverw", xml):
                continue
            title, text = dump.title_text(raw_title), BULK.sub("", dump.wikitext(xml))
            for index, entry in enumerate(page.entries if (page := reader.read(title, text)) else ()):
                words = {(sense, found.target): None for sense, found in placed(entry) if found.kind in SYNONYM_KINDS}
                for sense, word in words:
                    if os.environ.get("EVERY_REMOVAL") or (shape := shapes(text, word)) not in seen:
                        seen.add(None if os.environ.get("EVERY_REMOVAL") else shape)
                        yield from tried((EDITIONS[code], language, title, text, index, sense, word))


def shapes(text, word):
    """Give the word's surroundings in the first line that lists it, with all other words made alike."""
    line = re.search(rf"^(?:[*:|]|#+: ?\{{\{{(?:near)?syn).*[\[|]{re.escape(word)}[\]|}}<].*", text, re.MULTILINE)
    marked = WORD.sub(lambda link: "@" if word in link[0] else "L", line[0] if line else "").replace(word, "@")
    before, _, after = re.sub(r"[^\W\dL]+", "a", re.sub(r"\d", "1", marked)).partition("@")
    return before[-4:], after[:5]


def tried(place):
    title, text, word = place[2], place[3], place[6]
    for found in lists_with(*place):
        try:
            old, new = text.split("\n"), remove_synonym(*place, lists=[found.key]).split("\n")
        except EditRefusedError:
            yield None
            continue
        first = alike(old, new)
        last = alike(old[first:][::-1], new[first:][::-1])
        while old[first].startswith("|"):  # inside a call that runs over several lines
            first -= 1
        while last and sum(line.count("{{") - line.count("}}") for line in old[first : len(old) - last]) > 0:
            last -= 1
        yield title, word, "\n".join(old[first : len(old) - last]), "\n".join(new[first : len(new) - last])


def alike(old, new):
    """Count the lines that two texts start with."""
    return next((n for n, (a, b) in enumerate(zip(old, new, strict=False)) if a != b), min(len(old), len(new)))


def faults(folder, changes):
    shown = render(folder, [text for change in changes for text in change[-2:]])
    return [list(damage(*shown[2 * n : 2 * n + 2], change[-3])) for n, change in enumerate(changes)]


def test_the_comparison_sees_damage(tmp_path):
    assert all(faults(tmp_path, [(word, before, after) for before, after, word in DAMAGED]))


@pytest.mark.parametrize(("code", "language"), [("en", "en"), ("en", "it"), ("fr", "fr"), ("de", "de")])
def test_no_removal_damages_a_line(shared, tmp_path, code, language):
    outcomes = list(removals(shared, code, language))
    changes = list(dict.fromkeys(filter(None, outcomes)))
    print(f"\n{code}, {language}: {outcomes.count(None)} of {len(outcomes)} removals refused")
    damaged = [(found, *change) for change, found in zip(changes, faults(tmp_path, changes), strict=True) if found]
    print(*damaged, sep="\n")
    assert not damaged
    assert outcomes.count(None) < 0.15 * len(outcomes)
