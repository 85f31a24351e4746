"""Writing an entry's forms, gender, pronunciation, etymology and examples, as triples and as rows."""

from collections.abc import Sequence

from lexweave.model import Descent, Entry, Example
from lexweave.rdf.features import LEXINFO, OLIA
from lexweave.rdf.iris import local_name
from lexweave.rdf.pen import Pen, each, listed
from lexweave.rdf.sense_keys import digest
from lexweave.rdf.turtle import literal


def grammar(pen: Pen, entry: Entry) -> tuple[str, str]:
    """Give the further lines of an entry, and those of its canonical form, where the French edition has the gender."""
    genders = "".join([f" ;\n {LEXINFO[gender]}" for gender in dict.fromkeys(entry.genders)])
    counted = "".join([f" ;\n olia:hasCountability olia:{kind.title()}" for kind in dict.fromkeys(entry.countability)])
    if pen.gloss_tag != "fr":
        return genders + counted, ""
    return counted, genders + (" ;\n lexinfo:verbFormMood lexinfo:infinitive" if entry.pos_label == "-verb-" else "")


def pronunciations(pen: Pen, out: list[str], entry: Entry, local: str, owner: int) -> None:
    """Write IPA on the canonical form. One with an accent is a resource as well."""
    accents: dict[str, list[str]] = {}
    for said in entry.pronunciations:
        accents.setdefault(said.ipa, []).extend(said.accents)
    for ipa, names in accents.items():
        pen.rows["pronunciations"].append((owner, ipa, listed(names)))
        out.append(f"<{pen.ns}__cf_{local}> ontolex:phoneticRep {_phonetic(pen, ipa)} .\n")
        if names:
            iri = f"<{pen.ns}__ipa_{digest(ipa)}_{local}>"
            out.append(
                f"<{pen.ns}{local}> lw:pronunciation {iri} .\n"
                f"{iri} rdf:value {_phonetic(pen, ipa)}{each('lw:accent', names)} .\n"
            )


def forms(pen: Pen, out: list[str], entry: Entry, local: str, owner: int) -> None:
    """Write inflected forms."""
    terms = LEXINFO if pen.gloss_tag == "fr" else OLIA
    distinct = {(form.word, listed(form.features), listed(form.labels)): form for form in entry.forms if form.word}
    for key, form in distinct.items():
        pen.rows["forms"].append((owner, *key, form.ipa))
        iri = f"<{pen.ns}__wf_{digest('|'.join(key))}_{local}>"
        details = "".join([f" ;\n {terms[feature]}" for feature in dict.fromkeys(form.features)])
        if form.labels:
            details += each("lw:label", form.labels)
        if form.ipa:
            details += f" ;\n ontolex:phoneticRep {_phonetic(pen, form.ipa)}"
        out.append(
            f"<{pen.ns}{local}> ontolex:otherForm {iri} .\n"
            f"{iri} a ontolex:Form ;\n ontolex:writtenRep {literal(form.word)}@{pen.tag}{details} .\n"
        )


def etymology(pen: Pen, out: list[str], entry: Entry, local: str, owner: int) -> None:
    """Write an etymology, and a node for each word that it names."""
    etymons = dict.fromkeys((etymon.descent, etymon.language.lower(), etymon.word) for etymon in entry.etymons)
    statement = f"<{pen.ns}__ee_{local}> a dbetym:EtymologyEntry ;\n dbnary:describes <{pen.ns}{local}>"
    if entry.etymology:
        pen.rows["etymologies"].append((owner, entry.etymology))
        statement += f" ;\n rdf:value {literal(entry.etymology)}@{pen.gloss_tag}"
    lines: dict[str, None] = {}
    nodes: dict[str, str] = {}
    for descent, tag, word in etymons:
        pen.rows["etymons"].append((owner, descent.value, tag, word))
        iri = f"<{pen.ns}__ety_{digest(f'{tag}|{word}')}_{local}>"
        lines[f" ;\n lw:{descent} {iri}"] = None
        if descent is not Descent.COGNATE:
            lines[f" ;\n dbetym:etymologicallyRelatedTo {iri}"] = None
        nodes[iri] = f"{iri} a dbetym:EtymologyEntry ;\n rdfs:label {literal(word)}@{tag}"
        if tag == pen.tag and (page := local_name(word)):
            pen.targets.add(page)
            nodes[iri] += f" ;\n rdfs:seeAlso <{pen.ns}{page}>"
    out += [f"{statement}{''.join(lines)} .\n", *(f"{node} .\n" for node in nodes.values())]


def examples(pen: Pen, out: list[str], given: Sequence[Example], sense: str, owner: int) -> None:
    """Write the examples of a sense."""
    distinct = {(example.text, example.source): example for example in given if example.text}
    for position, example in enumerate(distinct.values(), 1):
        translation = example.translation if pen.tag != pen.gloss_tag else ""  # or the two could not be told apart
        pen.rows["examples"].append((owner, example.text, translation, example.source))
        iri = f"<{pen.ns}__ex_{digest(f'{example.text}|{example.source}')}_{sense}>"
        text = f"<{pen.ns}__s_{sense}> skos:example {iri} .\n{iri} rdf:value {literal(example.text)}@{pen.tag}"
        if translation:
            text += f" ;\n rdf:value {literal(translation)}@{pen.gloss_tag}"
        if example.transliteration:
            text += f" ;\n rdf:value {literal(example.transliteration)}@{pen.tag.partition('-')[0]}-latn"
        if example.source:
            text += f" ;\n dcterms:bibliographicCitation {literal(example.source)}@{pen.gloss_tag}"
        out.append(f"{text} ;\n lw:position {position} .\n" if len(distinct) > 1 else f"{text} .\n")


def _phonetic(pen: Pen, ipa: str) -> str:
    return f"{literal(ipa)}@{pen.tag.partition('-')[0]}-fonipa"
