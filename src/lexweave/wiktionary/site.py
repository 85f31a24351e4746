"""The wiki that a dump comes from: its edition, and the addresses of its pages."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from urllib.parse import quote, urlsplit

from lexweave.errors import DumpError, InputError

_WIKTIONARY_HOST = re.compile(r"([a-z-]+)\.wiktionary\.org")
_SISTER_HOST = re.compile(r"(?:.+\.)?(wiki(?:pedia|books|quote|source|news|versity|voyage|data|media))\.org")


@dataclass(frozen=True)
class Site:
    """A dump's `<siteinfo>`. Old and hand-made files leave some of it out."""

    name: str = ""
    dbname: str = ""
    base: str = ""  # the address of the main page
    namespaces: Mapping[str, int] = field(default_factory=dict, compare=False)

    @property
    def host(self) -> str:
        """The wiki's host name, or "" if the dump gives no web address."""
        try:
            parts = urlsplit(self.base)
        except ValueError:
            return ""
        return (parts.hostname or "") if parts.scheme in ("http", "https") else ""

    @property
    def is_wiktionary(self) -> bool:
        """Whether the text is Wiktionary's, and so under its licence."""
        return bool(_WIKTIONARY_HOST.fullmatch(self.host))

    @property
    def edition(self) -> str:
        """The language code of the Wiktionary edition that the dump says it is, or ""."""
        match = re.fullmatch(r"(.+)wiktionary", self.dbname) or _WIKTIONARY_HOST.fullmatch(self.host)
        return match[1] if match else ""

    @property
    def script(self) -> str:
        """The address of the wiki's index.php, or of a page that takes its parameters."""
        for mark, script in (("/index.php", "/index.php"), ("/wiki/", "/w/index.php")):
            if mark in self.base:
                return self.base.partition(mark)[0] + script
        return self.base.partition("?")[0]

    def revision_url(self, revision: int) -> str:
        """Give the lasting address of a revision."""
        return f"{self.script}?oldid={revision}"

    def page_url(self, title: str) -> str:
        """Give the address of a page."""
        name = quote(title.replace(" ", "_"), safe=":/")
        root, pretty, _ = self.base.partition("/wiki/")
        return f"{root}/wiki/{name}" if pretty and "/index.php" not in self.base else f"{self.script}?title={name}"


def identify(sites: Mapping[Path, Site], supported: Collection[str], chosen: str | None) -> tuple[str, Site]:
    """Find the one edition and wiki that all the files come from."""
    choices = ", ".join(sorted(supported))
    if chosen is not None and chosen not in supported:
        raise InputError(f"There is no edition {chosen!r}: choose one of {choices}.")
    said = {site.edition: path for path, site in sites.items() if site.edition}
    for path, site in sites.items():
        if project := _sister_project(site):
            raise DumpError(f"{path} is a dump of {project} ({site.dbname or site.host}), not of Wiktionary.")
        if site.edition and site.edition not in supported:
            raise DumpError(f"{path} is a dump of {site.edition}wiktionary; the supported editions are {choices}.")
    if len(said) > 1:
        listed = ", ".join(f"{path} is {code}wiktionary" for code, path in said.items())
        raise DumpError(f"The files mix editions ({listed}): build each into a folder of its own.")
    code = next(iter(said), chosen)
    if code is None:
        path, site = next(iter(sites.items()))
        wiki = f" (it is a dump of {site.dbname or site.name})" if site.dbname or site.name else ""
        raise DumpError(f"{path} names no Wiktionary edition{wiki}: give its markup with --edition, one of {choices}.")
    if chosen not in (None, code):
        raise DumpError(f"{said[code]} is a dump of {code}wiktionary, but --edition says {chosen}.")
    return code, _one_wiki(sites.values(), code if said else "")


def _sister_project(site: Site) -> str:
    if match := _SISTER_HOST.fullmatch(site.host):
        return match[1].capitalize()
    return "Wikipedia" if site.name == "Wikipedia" or re.fullmatch(r"[a-z]{2}wiki", site.dbname) else ""


def _one_wiki(sites: Collection[Site], edition: str) -> Site:
    hosts = {site.host: site for site in sites if site.host}
    if len(hosts) > 1:
        raise DumpError(f"The files come from different wikis ({', '.join(hosts)}): build each into its own folder.")
    if hosts:
        return next(iter(hosts.values()))
    return replace(next(iter(sites)), base=f"https://{edition}.wiktionary.org/wiki/" if edition else "")
