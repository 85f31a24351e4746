"""From an IRI as someone pasted it, ours or DBnary's, to the resources that stand for it in the store."""

from urllib.parse import unquote

from lexweave.errors import InputError
from lexweave.publication.lookup import Dictionary
from lexweave.publication.lookup.resources import Resource
from lexweave.rdf.iris import DBNARY, dbnary_name, legal

_MAPPINGS = "owl:sameAs", "skos:closeMatch"


def counterparts(dictionary: Dictionary, pasted: str) -> list[Resource]:
    """Give the resource itself if the store knows it, unless all it knows is which of ours are mapped to it."""
    for iri in _spellings(pasted.strip().removeprefix("<").removesuffix(">")):
        try:
            resource = dictionary.resource(iri)
        except ValueError:
            raise InputError(f"Give `iri` a whole IRI, such as {DBNARY}eng/page.") from None
        if resource.is_described():
            return [resource]
        if mapped := [ours for name in _MAPPINGS for ours in resource.subjects(name)]:
            return mapped
        if resource.is_mentioned():
            return [resource]
    return []


def _spellings(iri: str) -> list[str]:
    """A browser's address bar turns DBnary's IRIs into https, and escapes their letters."""
    namespace, _, name = iri.replace("https://", "http://", 1).rpartition("/")
    if not namespace.startswith(DBNARY):
        return [legal(iri)]
    return [legal(iri), legal(f"{namespace}/{'_'.join(map(dbnary_name, unquote(name).split('_')))}")]
