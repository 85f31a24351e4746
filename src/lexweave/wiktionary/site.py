"""Telling which edition and wiki each file of a dump comes from."""

import re
from collections.abc import Collection, Mapping
from pathlib import Path

from lexweave.errors import DumpError, InputError
from lexweave.wiki import Wiki

_SISTER_HOST = re.compile(r"(?:.+\.)?(wiki(?:pedia|books|quote|source|news|versity|voyage|data|media))\.org")


class Site(Wiki, frozen=True):
    """A dump's `<siteinfo>`."""

    namespaces: dict[str, int] = {}  # noqa: RUF012


def by_edition(sites: Mapping[Path, Site], supported: Collection[str], chosen: str | None) -> dict[str, list[Path]]:
    """Sort files by edition. One that names none is of the `chosen` edition, or else of the only one named."""
    choices = ", ".join(sorted(supported))
    if chosen is not None and chosen not in supported:
        raise InputError(f"There is no edition {chosen!r}: choose one of {choices}.")
    said = {site.edition: path for path, site in sites.items() if site.edition}
    if chosen and said and chosen not in said and all(site.edition for site in sites.values()):
        code, path = said.popitem()
        raise DumpError(f"{path} is a dump of {code}wiktionary, but --edition says {chosen}.")
    files: dict[str, list[Path]] = {}
    for path, site in sites.items():
        if project := _sister_project(site):
            raise DumpError(f"{path} is a dump of {project} ({site.dbname or site.host}), not of Wiktionary.")
        code = site.edition or chosen or (next(iter(said)) if len(said) == 1 else "")
        if not code:
            wiki = f" (it is a dump of {site.dbname or site.name})" if site.dbname or site.name else ""
            raise DumpError(f"{path} names no Wiktionary edition{wiki}: give its markup with --edition ({choices}).")
        if code not in supported:
            raise DumpError(
                f"{path} is a dump of {code}wiktionary; the supported editions are {choices}. "
                f"Build this one from wiktextract's file: `lexweave download {code} --jsonl`."
            )
        files.setdefault(code, []).append(path)
    return files


def one_wiki(sites: Collection[Site]) -> Wiki:
    """Give the wiki that all the files of an edition come from."""
    hosts = {site.host: site for site in sites if site.host}
    if len(hosts) > 1:
        raise DumpError(f"The files come from different wikis ({', '.join(hosts)}): build each into its own folder.")
    site = next(iter(hosts.values()), None) or max(sites, key=lambda site: site.edition)
    assumed = f"https://{site.edition}.wiktionary.org/wiki/" if site.edition else ""
    return Wiki(site.name, site.dbname, site.base if hosts else assumed)


def _sister_project(site: Site) -> str:
    if match := _SISTER_HOST.fullmatch(site.host):
        return match[1].capitalize()
    return "Wikipedia" if site.name == "Wikipedia" or re.fullmatch(r"[a-z]{2}wiki", site.dbname) else ""
