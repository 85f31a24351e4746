"""A count of French and German IPA, genders, examples and spelled-out forms that shares no code with the reader.

Run `python -m tests.wiktionary.listed_entry_census DUMP...` to see the figures and what the triples lack.
"""

import gzip
import html
import re
import sys
import tempfile
from collections import defaultdict
from pathlib import Path

from pyoxigraph import RdfFormat, Store

from tests.support import run_lexweave
from tests.wiktionary.listed_census import language_parts

GENDERS = {"m": "masculine", "f": "feminine", "n": "neuter"}
CELL = r"(?:Nominativ|Genitiv|Dativ|Akkusativ|Wer oder|Wessen|Wem|Wen|Präsens|Gegenwart|Präteritum|Partizip|Konjunktiv"
CELL += r"|Imperativ|Befehl|Positiv|Komparativ|Superlativ)"
QUERY = """
PREFIX rdf: <http://www.w3.org/1999/02/22-rdf-syntax-ns#>
PREFIX rdfs: <http://www.w3.org/2000/01/rdf-schema#>
PREFIX o: <http://www.w3.org/ns/lemon/ontolex#>
PREFIX lexinfo: <http://www.lexinfo.net/ontology/2.0/lexinfo#>
PREFIX skos: <http://www.w3.org/2004/02/skos/core#>
SELECT ?part ?word ?value {
  { ?e rdfs:label ?word ; (o:canonicalForm|o:otherForm)/o:phoneticRep ?value BIND("ipa" AS ?part) }
  UNION { ?e rdfs:label ?word ; o:canonicalForm?/lexinfo:gender ?value BIND("genders" AS ?part) }
  UNION { ?e rdfs:label ?word ; o:sense/skos:example/rdf:value ?value BIND("examples" AS ?part) }
  UNION { ?e rdfs:label ?word ; (o:canonicalForm|o:otherForm)/o:writtenRep ?value BIND("forms" AS ?part) }
}"""


def letters(text):
    return "".join(re.findall(r"\w", html.unescape(text)))


def example_start(markup):
    """Give the first letters of an example's text, up to its first template."""
    markup = re.sub(
        r"^\s*\{\{(?:exemple|Lang|lang)\s*\|(?:\s*(?:lang|tête|lien)\s*=[^|}]*\||\w\w\||\s*1=)*", "", markup
    )
    markup = re.sub(r"^\s*lang\s*=\s*fr|<br$", "", markup)
    markup = re.sub(r"\[\[[^\]|]*\||<[^>]*>|\[http\S*", "", re.split(r"\{\{|\}\}|\|\s*\w+\s*=", markup)[0])
    return letters(markup.partition("|")[0])[:25]


def french_items(text):
    heads = "\n".join(re.findall(r"(?m)^'''.*", text))
    sounds = "\n".join(re.findall(r"(?ms)^=+ *\{\{S\|prononciation.*?(?=^=|\Z)", text))
    yield from (("ipa", ipa) for ipa in re.findall(r"\{\{(?:pron|phon)\|([^|}=]+)\|", heads + sounds))
    yield from (
        ("ipa", ipa) for ipa in re.findall(r"\{\{écouter\|(?:lang=fr\|)?[^|=]*\|([^|}=]+)[|}](?!.*titre=)", sounds)
    )
    yield from (
        ("genders", GENDERS[sign]) for signs in re.findall(r"\{\{(mf|m|f)(?:sing|plur)?[|}]", heads) for sign in signs
    )
    yield from (("examples", example_start(found)) for found in re.findall(r"(?m)^#+\*(?![*:])(.*(?:\n *\|.*)*)", text))
    for table in re.findall(r"\{\{fr-(?:rég|accord)[^}]*", re.sub(r"(?ms)^=+[^\n]*flexion.*?(?=^=|\Z)", "", text)):
        yield from (("forms", form) for form in re.findall(r"\|(?:p2?|[mf][sp]2?)=([^|\n]+)", table))


def german_items(text):
    for line in re.findall(r"(?m)^:+.*\{\{Lautschrift.*", "".join(re.findall(r"(?s)\{\{Aussprache.*?\n\n", text))):
        own = re.split(r"\{\{(?:Pl|Gen|Prät|Part|Komp|Sup|Dat|Akk|Fem|Neutr)\.", line)[0]
        yield from (("ipa", ipa) for ipa in re.findall(r"Lautschrift\|([^|}=….]+)\}", own))
    for heading in re.findall(r"(?m)^=.*Wortart.*", text):
        yield from (("genders", GENDERS[sign]) for signs in re.findall(r"\{\{([mfn]+)\.?\}", heading) for sign in signs)
    for block in re.findall(r"(?s)\{\{Beispiele\}\}(.*?)(?=\n\{\{[A-ZÄÖÜ]|\n=|\Z)", text):
        yield from (("examples", example_start(found)) for found in re.findall(r"(?m)^:+ *\[[^\]]*\](.*)", block))
    yield from (("forms", form) for form in re.findall(rf"(?m)^\|{CELL}[^=\n]*= *(?:d\w\w |am )?(\w[\w ’-]*)$", text))


def compare(dump, folder):
    """Give for each part what the dump has, and what of it the triples in a folder lack.

    The sound of a phrase around the word, as in a recording of "la mousse", is not the word's and is not counted.
    """
    store, stored = Store(), defaultdict(list)
    for path in folder.rglob("*.ttl.gz"):
        store.load(gzip.decompress(path.read_bytes()), RdfFormat.TURTLE)
    for part, word, value in store.query(QUERY):
        stored[part.value, word.value].append(
            value.value.rpartition("#")[2] if part.value == "genders" else value.value
        )
    written, missing = defaultdict(set), defaultdict(set)
    for title, text in language_parts(dump):
        for part, item in (french_items if dump.name.startswith("fr") else german_items)(text):
            in_phrase = (
                part == "ipa" and re.search("[ ‿]", item) and title.isalpha() and item not in stored[part, title]
            )
            if (item := item.strip()) and not in_phrase:
                found = stored[part, title]
                written[part].add((title, item))
                if not (any(item in letters(value) for value in found) if part == "examples" else item in found):
                    missing[part].add((title, item))
    return written, missing


if __name__ == "__main__":
    for name in sys.argv[1:]:
        with tempfile.TemporaryDirectory() as scratch:
            run_lexweave("extract", name, "--out", scratch, "--jobs", 1).check_returncode()
            written, missing = compare(Path(name), Path(scratch))
        print(name)
        for part, items in sorted(written.items()):
            print(f"  {part}: {1 - len(missing[part]) / len(items):.2%} of {len(items)}", sorted(missing[part]))
