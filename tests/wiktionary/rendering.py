"""What MediaWiki shows of some lines before and after a removal, and the damage that a reader would see."""

import json
import re
import shutil
import subprocess
from collections import Counter
from html.parser import HTMLParser
from pathlib import Path
from typing import NamedTuple

from lexweave.wiktionary.patching.typed_words import folded
from tests.addon.mediawiki import HOME, Wiki
from tests.addon.waiting import need
from tests.support import write_dump

SEPARATORS = set(",;/=~")
CONJUNCTIONS = {"or", "and", "ou", "et", "oder", "und"}
FAULTS = {
    "separators meet": r"[,;]\s*[,;]",
    "a separator is left at an edge": r"(^|[(:])\s*[,;/]|[,;/]\s*($|\))",
    "empty parentheses": r"\(\s*\)",
    "two words touch": r"L\s*L",
    "a line lists nothing": r"^[^LW]*$",
    "markup shows": r"''|\{\{|\}\}|\[\[|\]\]",
}


class Atom(NamedTuple):
    """A link, a call, a footnote, a word or a sign."""

    kind: str
    text: str
    italic: bool


def render(folder, texts):
    """Give the lines of each wikitext as lists of atoms. One PHP process renders them all."""
    need(shutil.which("php") and (HOME / "api.php").exists(), "PHP and MediaWiki (or MEDIAWIKI_HOME)")
    wiki = Wiki(folder, "http://127.0.0.1")
    wiki.install("en", write_dump(folder / "pages.xml", {}))
    wiki.configure("wfLoadExtension( 'Cite' );")
    done = subprocess.run(
        ["php", "-d", "memory_limit=1G", Path(__file__).with_name("render.php")],
        input=json.dumps(texts),
        env=wiki.environment | {"MEDIAWIKI_HOME": str(HOME)},
        capture_output=True,
        encoding="utf-8",
        check=False,
    )
    assert done.returncode == 0, done.stdout[-2000:] + done.stderr
    return [_Shown(html).lines for html in json.loads(done.stdout)]


class _Shown(HTMLParser):
    def __init__(self, html):
        super().__init__()
        body, _, notes = html.partition('<ol class="references"')
        self.notes = dict(re.findall(r'id="(cite&#95;note[^"]*|cite_note[^"]*)".*?"reference-text">(.*)', notes))
        self.notes = {key.replace("&#95;", "_"): re.sub("<[^>]*>", "", text) for key, text in self.notes.items()}
        self.lines, self.italic, self.whole, self.inside = [[]], 0, None, 0
        self.feed(re.sub(r"<mw:editsection.*?</mw:editsection>", "", body))
        self.lines = [line for line in self.lines if line]

    def handle_starttag(self, tag, attributes):
        attributes = dict(attributes)
        if self.whole:
            self.inside += tag != "br"
            if self.whole[0] == "footnote" and tag == "a":
                self.whole[1] = self.notes.get(attributes["href"][1:], "elsewhere")
        elif tag == "a" or attributes.get("class") in ("call", "reference", "mw-headline"):
            self.whole = ["link" if tag == "a" else "footnote" if tag == "sup" else "call", ""]
            if tag == "a":  # what it shows follows its target
                self.whole[1] = attributes.get("title", "").removesuffix(" (page does not exist)") + " "
        elif tag in ("li", "dd", "dt", "p", "h3", "h4", "h5"):
            self.lines.append([])
        self.italic += tag in ("i", "b")

    def handle_endtag(self, tag):
        self.italic -= tag in ("i", "b")
        if self.inside:
            self.inside -= 1
        elif self.whole:
            self.lines[-1].append(Atom(*self.whole, bool(self.italic)))
            self.whole = None

    def handle_data(self, data):
        if not self.whole:
            pieces = re.findall(r"\[[\d\w, –-]+\]|\w+|''|\{\{|\}\}|\[\[|\]\]|\S", data)
            self.lines[-1] += [Atom("text", piece, bool(self.italic)) for piece in pieces]
        elif self.whole[0] != "footnote":
            self.whole[1] += data


def damage(before, after, word):
    """Name what is wrong with the lines that a removal leaves, if anything."""
    for fault, pattern in FAULTS.items():
        old, new = (sum(len(re.findall(pattern, _shape(line))) for line in lines) for lines in (before, after))
        if new > old * (2 if len(after) > len(before) else 1):
            yield fault
    old, new = (Counter(_content(atom for line in lines for atom in line)) for lines in (before, after))
    if not all(any(_within(line, other) for other in before) for line in after):
        yield "something is new or has moved"
    if len(after) > len(before) and old.keys() - new.keys():
        yield "a split loses something"
    if any(
        atom.text not in (word, "") and (old - new)[atom] > old[atom] - count for atom, count in _others(before, word)
    ):
        yield "another word is lost"


def _shape(line):
    """Write a link as L, a plain word as W, a call or a word in italics as c, and other signs as they are."""
    return " ".join(
        "L"
        if kind == "link"
        else "c"
        if kind == "call" or (italic and text.isalpha())
        else "W"
        if text.isalpha()
        else text
        for kind, text, italic in line
        if kind != "footnote"
    )


def _content(atoms):
    idle = SEPARATORS | CONJUNCTIONS
    return [atom for atom in atoms if atom.kind != "text" or not (atom.text in idle or atom.text[0] == "[")]


def _within(line, other):
    rest = iter(_content(other))
    return all(atom in rest for atom in _content(line))


def _others(lines, word):
    """Count the links that are whole items of their own, and so no part of the word or of its notes."""
    found = Counter()
    for line in lines:
        atoms = [atom for atom in line if atom.kind in ("link", "text")]
        depth = 0
        for before, atom in zip([None, *atoms], atoms, strict=False):
            depth += (atom.text == "(") - (atom.text == ")")
            if atom.text in "–—-:" and found and not depth:
                break
            opens = before is None or before.text in SEPARATORS or before.text[0] == "["
            shown = folded(atom.text)
            if atom.kind == "link" and opens and not depth and not atom.italic:
                found[atom] += not (
                    folded(atom.text.partition(" ")[0])[:4] in folded(word) or folded(word)[:4] in shown
                )
    return [(atom, count) for atom, count in found.items() if count]
