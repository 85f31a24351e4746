"""The block that belongs to no page: the lexicon itself, and the topic hierarchy in SKOS."""

from collections.abc import Iterable

from lexweave.model import Topic
from lexweave.rdf.iris import local_name, title_of
from lexweave.rdf.pen import Origin
from lexweave.rdf.turtle import block, describe, literal


def lexicon_and_topics(origin: Origin, hierarchy: Iterable[Topic], used: Iterable[str]) -> bytes:
    """Write the block. `used` names the topics that senses are in, some of which the hierarchy may lack."""
    iris = origin.iris
    lexicon, scheme = iris.lexicon(origin.language), f"{iris.namespace}___{origin.language}_topics"
    parents: dict[str, set[str]] = {iris.topic(name): set() for name in used}
    for topic in hierarchy:
        parents.setdefault(iris.topic(topic.name), set()).update(map(iris.topic, topic.parents))
    out = [describe(lexicon, ("a", "lime:Lexicon"), ("lime:language", literal(origin.language)))]
    if parents:
        out.append(describe(scheme, ("a", "skos:ConceptScheme"), ("skos:prefLabel", '"Topics"@en')))
    for iri in sorted(set(parents).union(*parents.values())):
        name = title_of(iri.removeprefix(iris.topic("")))
        label = ("skos:prefLabel", f"{literal(name)}@{origin.gloss_language}")
        broader = [("skos:broader", f"<{parent}>") for parent in sorted(parents.get(iri, set()) - {iri})]
        out.append(describe(iri, ("a", "skos:Concept"), label, ("skos:inScheme", f"<{scheme}>"), *broader))
    return block(lexicon, "".join(out))


def topic_key(name: str) -> str:
    """Spell a topic as the tables do."""
    return local_name(name).replace("_", " ")


def topic_rows(hierarchy: Iterable[Topic]) -> list[tuple[str, str]]:
    """Give each step up the hierarchy."""
    steps = {(topic_key(topic.name), topic_key(parent)) for topic in hierarchy for parent in topic.parents}
    return [(topic, parent) for topic, parent in steps if topic != parent]
