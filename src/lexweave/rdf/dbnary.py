"""What is written for DBnary's users: the classes that it gives an entry, and the links to its IRIs."""

import re
from collections.abc import Iterable
from functools import cache

from lexweave.model import Entry
from lexweave.rdf.iris import DBNARY, Iris, dbnary_name, legal, local_name

_WORD, _PHRASE = "ontolex:Word", "ontolex:MultiWordExpression"
_CLASSES = {
    pos: f"lexinfo:{pos[0].upper()}{pos[1:]}"
    for pos in """noun properNoun verb adjective adverb pronoun preposition postposition conjunction interjection
    determiner numeral article particle symbol prefix suffix infix affix""".split()  # noqa: SIM905
}
_AFFIXES = {"prefix", "suffix", "infix", "affix", "circumfix", "interfix"}
_PHRASES = {"noun": "lexinfo:NounPhrase", "verb": "lexinfo:VerbPhrase", "adjective": "lexinfo:AdjectivePhrase"}
_ALWAYS_PHRASES = {"Proverb", "Phrase", "Idiom", "Prepositional phrase", "Wortverbindung", "Redewendung"}
_SEVERAL_WORDS = re.compile(r"""[ !"#$%&()+,/;<=>?@\[\\\]^_`{|}~]""")


def entry_classes(edition: str, title: str, entry: Entry) -> str:
    """Write an entry's classes besides `ontolex:LexicalEntry`, each as a further line of its statement."""
    several = " " in title.removeprefix("se ") if edition == "fr" else bool(_SEVERAL_WORDS.search(title))
    return _classes(edition, several, entry.pos_label, entry.pos)


@cache
def _classes(edition: str, several: bool, label: str, pos: str) -> str:
    names: list[str | None]
    if edition == "fr":
        names = [_PHRASE if several else _WORD if label.startswith("-") else None]
    elif edition == "de":
        names = [_PHRASE if label in _ALWAYS_PHRASES else _CLASSES.get(pos)]
    elif pos in _AFFIXES:
        names = [_CLASSES.get(pos)]
    elif several or label in _ALWAYS_PHRASES:
        names = [_PHRASE, _PHRASES.get(pos)]
    else:
        names = [_WORD, _CLASSES.get(pos)]
    return "".join(f" ;\n a {name}" for name in names if name)


def dbnary_links(iris: Iris, title: str, prefix: str, named: Iterable[tuple[Entry, str, list[str]]]) -> str:
    """Link a page, and its entries and senses by their local names. `prefix` starts the names of foreign entries.

    Only a page's name is stable in DBnary, and only where its spelling keeps the title apart from others.
    """
    ns, theirs, name, spelled = iris.namespace, f"{DBNARY}{iris.edition}/", local_name(title), dbnary_name(title)
    shared = [item for item in named if item[0].in_dbnary]
    if not shared or (spelled != name and legal(spelled) != spelled):
        return ""
    same = spelled == name or spelled.replace("?", "%3F") == name
    out = [f"<{ns}{name}> {'owl:sameAs' if same else 'skos:closeMatch'} <{theirs}{spelled}> .\n"]
    for entry, local, senses in shared:
        twin = prefix + spelled + local[len(prefix) + len(name) :]
        out.append(f"<{ns}{local}> skos:closeMatch <{theirs}{twin}> .\n")
        out += [
            f"<{ns}__s_{ours}> skos:closeMatch <{theirs}__ws_{local_name(sense.number)}_{twin}> .\n"
            for sense, ours in zip(entry.senses, senses, strict=True)
            if sense.number
        ]
    return "".join(out)


def link_counts(turtle: bytes) -> dict[str, int]:
    """Count the links in some blocks."""
    return {"dbnary_same": turtle.count(b"> owl:sameAs <"), "dbnary_close": turtle.count(b"> skos:closeMatch <")}
