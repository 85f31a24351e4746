"""What an operator can choose about the add-on's API."""

from dataclasses import dataclass

from lexweave.errors import InputError
from lexweave.feedback.policy import DEFAULT_THRESHOLD, MAX_THRESHOLD
from lexweave.wiktionary.site import Site


@dataclass(frozen=True)
class ApiOptions:
    """The wiki that edits are checked against, and how much feedback it takes to act."""

    #: The address of the wiki's api.php. By default it is worked out from the dump's `<base>`.
    wiki_api: str | None = None
    #: Distinct contributors who must reject a candidate.
    reject_threshold: int = DEFAULT_THRESHOLD
    #: Edits after which the server refreshes the publication, or 0 for never.
    refresh_after: int = 20

    def __post_init__(self) -> None:
        if self.wiki_api is not None and not (Site(base=self.wiki_api).host and self.wiki_api.endswith("/api.php")):
            raise InputError(f"Give the wiki's API as an address that ends in /api.php, not {self.wiki_api!r}.")
        if not 1 <= self.reject_threshold <= MAX_THRESHOLD:
            raise InputError(f"A rejection takes from 1 to {MAX_THRESHOLD} contributors, not {self.reject_threshold}.")
        if self.refresh_after < 0:
            raise InputError(f"Refresh after a number of edits, or 0 for never, not {self.refresh_after}.")
