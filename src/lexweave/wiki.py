"""The wiki that a dump comes from: its edition, and the addresses of its pages."""

import re
from urllib.parse import quote, urlsplit

from msgspec import Struct

_WIKTIONARY_HOST = re.compile(r"([a-z-]+)\.wiktionary\.org")


class Wiki(Struct, frozen=True):
    """What a dump says of its wiki. Old and hand-made files leave some of it out."""

    name: str = ""
    dbname: str = ""
    base: str = ""  # the address of the main page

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
        name = url_name(title)
        root, pretty, _ = self.base.partition("/wiki/")
        return f"{root}/wiki/{name}" if pretty and "/index.php" not in self.base else f"{self.script}?title={name}"


def url_name(title: str) -> str:
    """Spell a title for the end of its page's address."""
    return title if title.isascii() and title.isalpha() else quote(title.replace(" ", "_"), safe=":/")
