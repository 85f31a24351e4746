"""A count of what French and German dumps hold that shares no code with the extractor.

Run `python -m tests.wiktionary.listed_census DUMP...` to see the figures and what is missing.
"""

import bz2
import re
import sys
import tempfile
from pathlib import Path
from xml.etree import ElementTree

from tests.support import run_lexweave
from tests.wiktionary.english_census import DEBRIS, Census, comparable, count_triples

KINDS = {
    "synonym": "synonymes|syn|Synonyme",
    "approximateSynonym": "quasi-synonymes|q-syn|Sinnverwandte Wörter",
    "antonym": "antonymes|ant|Gegenwörter|Gegenworte",
    "hypernym": "hyperonymes|hyper|Oberbegriffe",
    "hyponym": "hyponymes|hypo|Unterbegriffe",
    "meronym": "méronymes|méro",
    "holonym": "holonymes|holo",
    "troponym": "troponymes|tropo",
    "derivedTerm": "dérivés|drv|composés|expressions|exp|Wortbildungen|Abgeleitete Begriffe",
    "relatedTerm": "apparentés|apr|vocabulaire|voc|Wortfamilie",
    "alternativeForm": "variantes|variantes orthographiques|var-ortho|Nebenformen|Alternative Schreibweisen",
}
LANGUAGE = {"fr": r"\{\{(?:langue\|fr|=fr=)\}\}", "de": r"[^\n]*\{\{Sprache\|Deutsch\}\}"}
HEADING = {
    "fr": r"(?m)^(?:=+ *\{\{S\||\{\{-)([^|}]+?)-?[|}].*",
    "de": r"(?m)^(?:=+ *\{*|\{\{(?!Ü|K\|))([A-ZÜÄ][^|}=\n]+?) *(?:[|}=].*|$)",
}
ONLY_LABELS = r"(?m)^(?:#+|:+\[\w+\])(?: *\{\{[^{}]*\}\})*[ :]*$"
TRANSLATION = r"\{\{(?:trad[-+]*|Üt?\??|Üxx4|Üxx[35]?\??\|[^|{}]*)\|[^|{}]*\|(?:#[^|{}]*\|)?([^|{}=#\]]++)(?!=)"


def listed_words(body, edition):
    """Give the links of a list, but for those in italics and, in French, in the note after a colon."""
    for line in re.findall(r"(?m)^[*:].*", body):
        line = re.sub(r"''.*?''", "", line.replace("'''", ""))
        line = re.sub(r"(?<=[\]}])[^\[{]*:.*", "", line) if edition == "fr" else line
        yield from re.findall(r"(?:\[\[|\{\{lien\|)([^\]|}#]+)", line)


def count_page(census, title, text, edition):
    _, *parts = re.split(HEADING[edition], text)
    in_translations = False
    for heading, body in zip(parts[::2], parts[1::2], strict=True):
        for kind in [kind for kind, names in KINDS.items() if re.fullmatch(names, heading)]:
            words = (comparable(word) for word in listed_words(body, edition) if ":" not in word)
            census.relations.update({(title, kind, word) for word in words} - census.relations.keys())
        if heading == "Bedeutungen":
            census.definitions[title] += len(re.findall(r"(?m)^:+ *\[\w+\]", body))
        elif edition == "fr" and not re.match("étym|note|pron(?!om)|réf|voir", heading):
            census.definitions[title] += len(re.findall(r"(?m)^#+(?![#:*])", body))
        census.without_text += len(re.findall(ONLY_LABELS, body)) if heading == "Bedeutungen" or edition == "fr" else 0
        in_translations = bool(re.match("(?i)trad|Übers", heading)) or (in_translations and heading.startswith("Dial"))
        for word in re.findall(TRANSLATION, body) if in_translations else ():
            if word.strip():
                census.translations[title, comparable(word)] = 1


def language_parts(path):
    """Give the title of each page with its sections in the edition's own language, without comments and footnotes."""
    with (bz2.open if path.suffix == ".bz2" else open)(path, "rb") as file:
        for _, page in ElementTree.iterparse(file):
            if page.tag.endswith("}page") and page.findtext("{*}ns", "0") == "0":
                text = re.sub(r"(?s)<!--.*?-->|<ref[^>/]*>.*?</ref>", "", page.findtext("{*}revision/{*}text") or "")
                for part in re.findall(rf"(?ms)^== *{LANGUAGE[path.name[:2]]}.*?(?=^==[^=]|\Z)", text):
                    yield page.findtext("{*}title"), part


def count_dump(path, edition):
    census = Census()
    for title, part in language_parts(path):
        count_page(census, comparable(title), part, edition)
    return census


def count_both(dump, folder):
    done = run_lexweave("extract", dump, "--out", folder, "--jobs", 1)
    assert done.returncode == 0, done.stderr
    extracted = count_triples(folder)
    extracted.translations.update(  # a template may hold just a part of a phrase
        {(title, part) for title, phrase in extracted.translations for part in _stretches(phrase.split())}
    )
    return count_dump(dump, dump.name[:2]), extracted


def _stretches(words):
    return [" ".join(words[start:end]) for end in range(len(words) + 1) for start in range(end)]


if __name__ == "__main__":
    for name in sys.argv[1:]:
        with tempfile.TemporaryDirectory() as scratch:
            written, extracted = count_both(Path(name), Path(scratch))
        print(name)
        for part in ("definitions", "relations", "translations"):
            missing = list(written.missing_from(extracted, part))
            print(f"  {part}: {written.share_in(extracted, part):.2%} of {getattr(written, part).total()}", missing)
        debris = [gloss for gloss in extracted.glosses if DEBRIS.search(gloss)]
        print(f"  senses: {extracted.definitions.total()}, empty: {extracted.without_text}, with debris: {debris}")
