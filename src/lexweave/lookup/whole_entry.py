"""What an entry holds besides its meanings: gender, sound, forms, examples and etymology."""

import re

from lexweave.languages.facts import primary
from lexweave.lookup.lexical import is_etymology
from lexweave.lookup.resources import Resource, local_name, natural_order
from lexweave.lookup.scope import Scope
from lexweave.lookup.views import EntryView, EtymonView
from lexweave.model import Descent, Example, Feature, Form, Pronunciation
from lexweave.rdf.features import FEATURE_OF

_STANDARD_ACCENT = re.compile("RP|Received Pronunciation|UK|GA|GenAm|General American|US")
_PLACE = {feature: place for place, feature in enumerate(Feature)}


def add_grammar(scope: Scope, entry: Resource, view: EntryView) -> None:
    """Fill in an entry's gender, countability, pronunciations, forms and etymology."""
    canonical = entry.object("ontolex:canonicalForm")
    bearers = [entry, canonical.load()] if canonical else [entry]
    genders = {FEATURE_OF.get(gender.iri) for bearer in bearers for gender in bearer.objects("lexinfo:gender")}
    view.genders = [feature for feature in Feature if feature in genders]
    view.countability = sorted(local_name(value.iri).lower() for value in entry.objects("olia:hasCountability"))
    accented = {each.load().text("rdf:value"): each.texts("lw:accent") for each in entry.objects("lw:pronunciation")}
    sounds = canonical.texts("ontolex:phoneticRep") if canonical else []
    view.pronunciations = sorted((Pronunciation(ipa, tuple(accented.get(ipa, ()))) for ipa in sounds), key=_usual_first)
    forms = (found for form in entry.objects("ontolex:otherForm") for found in _forms(form.load()))
    view.forms = sorted(forms, key=_in_paradigm)
    for etymology in entry.subjects("dbnary:describes"):
        if is_etymology(etymology):
            view.etymology = etymology.load().text("rdf:value")
            etymons = scope.etymons.get(view.etymology or etymology.iri) or _etymons(scope, etymology)
            scope.etymons[view.etymology or etymology.iri] = etymons
            view.etymons = sorted(etymons, key=lambda etymon: (view.etymology + etymon.word).index(etymon.word))


def examples_of(scope: Scope, sense: Resource) -> list[Example]:
    """Give a sense's examples and quotations in the order of the page."""
    placed = []
    for example in sense.objects("skos:example"):
        texts: dict[str, str] = {}
        for value in example.load().literals("rdf:value"):
            tag = value.language or scope.own.language
            foreign = primary(tag) != primary(scope.own.language)
            spelled = tag.endswith("-latn") and tag != scope.own.language.lower()
            texts["transliteration" if spelled else "translation" if foreign else "text"] = value.value
        found = Example(**{"text": ""} | texts, source=example.text("dcterms:bibliographicCitation"))
        placed.append((natural_order(example.text("lw:position") or example.iri), found))
    plain = [Example(text) for text in sense.texts("skos:example")]
    return [example for _, example in sorted(placed, key=lambda pair: pair[0])] + plain


def _forms(form: Resource) -> list[Form]:
    features = tuple(sorted({FEATURE_OF[iri] for iri in form.linked() if iri in FEATURE_OF}, key=_PLACE.__getitem__))
    labels, ipa = tuple(form.texts("lw:label")), form.text("ontolex:phoneticRep")
    return [Form(word, features, labels, ipa) for word in form.texts("ontolex:writtenRep")]


def _usual_first(sound: Pronunciation) -> tuple[object, ...]:
    """Give a sort key, since RDF keeps no order: whole words, standard accents and broad transcriptions first."""
    standard = any(map(_STANDARD_ACCENT.fullmatch, sound.accents))
    return "-" in sound.ipa, not standard, bool(sound.accents), sound.ipa[:1] == "[", len(sound.ipa), sound.ipa


def _in_paradigm(form: Form) -> tuple[object, ...]:
    """Give a sort key: mood and tense before case and person, and those before number."""
    return not form.features, [_PLACE[feature] for feature in reversed(form.features)], form.labels, form.word


def _etymons(scope: Scope, etymology: Resource) -> list[EtymonView]:
    named = [
        (descent, label)
        for descent in Descent
        for etymon in sorted(etymology.objects(f"lw:{descent}"), key=lambda etymon: etymon.iri)
        for label in etymon.literals("rdfs:label")
    ]
    return [
        EtymonView(descent, label.language or "", label.value, label.language in _languages(scope, label.value))
        for descent, label in named
    ]


def _languages(scope: Scope, word: str) -> set[str]:
    return {scope.holdings[name].language.lower() for name in scope.index.entries(word)}
