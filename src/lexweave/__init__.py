"""Wiktionary as OntoLex linked data, with synonym candidates and sense links.

Each name is imported on first use, so that a quick command does not wait for the libraries of a build.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from lexweave.version import VERSION as __version__

if TYPE_CHECKING:
    from lexweave.errors import LexweaveError
    from lexweave.evaluation.candidate_jobs import evaluate_synonyms, evaluate_translations
    from lexweave.evaluation.link_jobs import evaluate_links
    from lexweave.exports.job import export
    from lexweave.lookup.publication import Publication
    from lexweave.pipeline.build import build, enrich, remove
    from lexweave.pipeline.extract import extract
    from lexweave.pipeline.refresh import refresh
    from lexweave.settings import Settings

_HOMES = {
    "LexweaveError": "errors",
    "Publication": "lookup.publication",
    "Settings": "settings",
    "build": "pipeline.build",
    "enrich": "pipeline.build",
    "evaluate_links": "evaluation.link_jobs",
    "evaluate_synonyms": "evaluation.candidate_jobs",
    "evaluate_translations": "evaluation.candidate_jobs",
    "export": "exports.job",
    "extract": "pipeline.extract",
    "refresh": "pipeline.refresh",
    "remove": "pipeline.build",
}

__all__ = [
    "LexweaveError",
    "Publication",
    "Settings",
    "__version__",
    "build",
    "enrich",
    "evaluate_links",
    "evaluate_synonyms",
    "evaluate_translations",
    "export",
    "extract",
    "refresh",
    "remove",
]


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'lexweave' has no attribute {name!r}")
    return getattr(import_module(f"lexweave.{_HOMES[name]}"), name)
