"""What an operator can choose about the add-on's API."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from lexweave.errors import InputError
from lexweave.feedback.policy import check_threshold
from lexweave.wiktionary.site import Site

_WIKI = re.compile(r"(?:([a-z-]+)=)?(.*)", re.DOTALL)


@dataclass(frozen=True)
class ApiOptions:
    """The wikis that edits are checked against, and how much feedback it takes to act."""

    #: Addresses of api.php, as "EDITION=URL", or as "URL" for an only edition. By default each is the dump's wiki's.
    wiki_api: Sequence[str] = ()
    #: Distinct contributors who must reject a candidate, if the folder's setting is to change.
    reject_threshold: int | None = None
    #: Edits after which the server refreshes the publication, or 0 for never.
    refresh_after: int = 20
    #: The operator's e-mail or web address, for the wikis.
    contact: str = ""

    def __post_init__(self) -> None:
        for address in self.wiki_apis.values():
            if not (Site(base=address).host and address.endswith("/api.php")):
                raise InputError(f"Give the wiki's API as an address that ends in /api.php, not {address!r}.")
        if len(self.wiki_apis) < len(self.wiki_api):
            raise InputError("Give --wiki-api once for each edition, as in --wiki-api fr=URL.")
        if self.reject_threshold is not None:
            check_threshold(self.reject_threshold)
        if self.refresh_after < 0:
            raise InputError(f"Refresh after a number of edits, or 0 for never, not {self.refresh_after}.")

    @property
    def wiki_apis(self) -> dict[str, str]:
        """The addresses by edition. One that names none is under ""."""
        return dict(_WIKI.findall(option)[0] for option in self.wiki_api)
