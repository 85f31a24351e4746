"""Where an OntoLex lexicon keeps a word's spelling, part of speech and definitions, whoever wrote the lexicon."""

import unicodedata

from pyoxigraph import Literal

from lexweave.lookup.resources import Resource, local_name
from lexweave.rdf.iris import title_of
from lexweave.rdf.vocabulary import main_pos


def senses_of(entry: Resource) -> list[Resource]:
    """Give an entry's senses, in no order."""
    return entry.objects("ontolex:sense") or list(entry.subjects("ontolex:isSenseOf"))


def pos_of(entry: Resource) -> str:
    """Give an entry's LexInfo part of speech, else its section's label."""
    names = sorted(local_name(pos.iri) for pos in entry.objects("lexinfo:partOfSpeech"))
    return main_pos(names) if names else pos_label_of(entry)


def pos_label_of(entry: Resource) -> str:
    """Give the label of an entry's section, without the dashes that DBnary puts round the French ones."""
    label = entry.text("dbnary:partOfSpeech")
    return label.replace("-", "") if label.startswith("-") else label


def entry_of(sense: Resource) -> Resource | None:
    """Give the entry that a sense belongs to."""
    return sense.subject("ontolex:sense") or sense.object("ontolex:isSenseOf")


def page_of(entry: Resource) -> Resource | None:
    """Give an entry's page."""
    return next((page for page in entry.subjects("dbnary:describes") if not is_etymology(page)), None)


def is_etymology(resource: Resource) -> bool:
    """Tell an etymology, which describes entries too, from a page. DBnary names its own as we do."""
    return "/__ee_" in resource.iri


def written_reps(entry: Resource) -> list[Literal]:
    """Give the ways to write an entry's headword."""
    forms = entry.objects("ontolex:canonicalForm")
    written = [text for form in forms for text in form.literals("ontolex:writtenRep")]
    return written or entry.literals("rdfs:label")


def spelling_of(entry: Resource) -> str:
    """Give an entry's headword as the search index has it."""
    return unicodedata.normalize("NFC", min((written.value for written in written_reps(entry)), default=""))


def word_of(resource: Resource) -> str:
    """Give the word of a sense, an entry or a page, or "" for anything else."""
    entry = entry_of(resource) or resource.object("dbnary:describes") or resource
    return spelling_of(entry) or (title_of(resource.iri) if resource.is_a("dbnary:Page") else "")


def gloss_of(sense: Resource) -> str:
    """Give a sense's definition."""
    namespace, minted, name = sense.iri.rpartition("/__s_")  # a build names the definition so, which spares a seek
    if minted and (text := sense.named(f"{namespace}/__def_{name}").text("rdf:value")):
        return text
    if definition := sense.object("skos:definition"):
        return definition.text("rdf:value")
    if text := sense.text("skos:definition"):
        return text
    concept = sense.object("ontolex:isLexicalizedSenseOf") or sense.object("ontolex:reference")
    return concept.text("skos:definition") if concept else ""
