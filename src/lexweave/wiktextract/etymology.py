"""A record's etymology, which is the rendered page with whatever else the page shows there."""

import re

from lexweave.languages.codes import language_tag
from lexweave.model import Descent, Etymon
from lexweave.wiktextract.records import Call, Record
from lexweave.wiktionary.en.derivations import DERIVATIONS
from lexweave.wiktionary.en.etymologies import MAX_ETYMONS
from lexweave.wiktionary.en.language_names import host_of
from lexweave.wiktionary.en.titles import unmarked
from lexweave.wiktionary.markup.inline import plain_text
from lexweave.wiktionary.markup.templates import Template

_TREE = "Etymology tree\n"
# Requests for a source, and the marks of links to other editions.
_NOISE = re.compile(r"référence nécessaire(?: \(résoudre le problème\))?|\^\(→[^()]*+\)|⁽[ᵃ-ᶻʰ-ʸˡˢˣ]{2,3}⁾|\}\}")


def etymology_text(record: Record) -> str:
    """Give the prose, without the tree of ancestors above it. That ends on the line that names the headword."""
    text = record.etymology_text or " ".join(record.etymology_texts)
    if tree := text.partition(_TREE)[2]:
        text = tree.partition(f"\n{record.lang} {record.word}\n")[2] or _after_tree(tree)
    return " ".join(_NOISE.sub("", text).split())


def _after_tree(text: str) -> str:
    """The first line of prose is the first with a space after a comma or a plus, or with a stop after a long word."""
    prose = re.search(r"(?m)^.*(?:, | \+ |\w{5}\.$).*", text)
    return text[prose.start() :] if prose else ""


def etymons(record: Record) -> list[Etymon]:
    """Give the words that templates name. Only the English edition's records keep those."""
    found: dict[tuple[Descent, str, str], None] = {}
    for call in record.etymology_templates[:MAX_ETYMONS]:
        if (read := DERIVATIONS.get(call.name)) and (derivation := read(_template(call))).descent:
            for mention in derivation.mentions:
                code = host_of(mention.language or derivation.language or record.lang_code)
                word = plain_text(mention.term).partition("#")[0]
                if word.strip("-*?") and (tag := language_tag(code)):
                    found[derivation.descent, tag, unmarked(word, code)] = None
    return [Etymon(*etymon) for etymon in found]


def _template(call: Call) -> Template:
    named = {key: value for key, value in call.args.items() if isinstance(value, str) and value}
    last = max((int(key) for key in named if key.isdecimal() and len(key) < 3), default=0)
    return Template(call.name, [named.pop(str(place), "") for place in range(1, last + 1)], named)
