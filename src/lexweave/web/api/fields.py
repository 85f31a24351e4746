"""Reading a request's fields, each with its type and its limit."""

import json
import re
import unicodedata
from collections.abc import Mapping
from typing import Self

from starlette.requests import ClientDisconnect, Request

from lexweave.web.api.errors import ApiError

MAX_NAME_BYTES = 255  # MediaWiki's limit on a title
MAX_TEXT_BYTES = 2 << 20  # and on a page
MAX_LIST = 50
SMALL_BODY = 16 << 10
PAGE_BODY = 8 << 20  # room for a whole page as JSON escapes
_ADDON_ORIGINS = ("chrome-extension://", "moz-extension://")
_INSTALLATION = re.compile(r"[\w-]{8,64}", re.ASCII)


class Fields:
    """The members of a JSON object, or the parameters of a query string."""

    def __init__(self, values: Mapping[str, object]) -> None:
        self._values = values

    @classmethod
    async def of_body(cls, request: Request, max_bytes: int) -> Self:
        """Read a JSON object. No web page may send one: it could vote from each of its visitors' addresses."""
        if not request.headers.get("origin", _ADDON_ORIGINS[0]).startswith(_ADDON_ORIGINS):
            raise ApiError("cross_origin", "Web pages cannot call this: use the add-on, or a client of your own.")
        if request.headers.get("content-type", "").partition(";")[0].strip().lower() != "application/json":
            raise ApiError("not_json", "Send a JSON object, with Content-Type: application/json.")
        body = bytearray()
        try:
            async for chunk in request.stream():
                body += chunk
                if len(body) > max_bytes:
                    raise ApiError("too_large", f"This request may hold at most {max_bytes:,} bytes.")
            values = json.loads(body)
        except ValueError, RecursionError, ClientDisconnect:
            values = None
        if not isinstance(values, dict):
            raise ApiError("bad_request", "The body is not a JSON object.")
        return cls(values)

    def has(self, name: str) -> bool:
        """Tell whether an optional field is given."""
        return self._values.get(name) is not None

    def text(self, name: str, max_bytes: int = MAX_TEXT_BYTES) -> str:
        """Give a string exactly as it was sent."""
        value = self._values.get(name)
        if not isinstance(value, str):
            raise _invalid(name, "a string")
        try:
            size = len(value.encode())
        except UnicodeEncodeError:
            raise _invalid(name, "valid Unicode") from None
        if size > max_bytes:
            raise ApiError("too_large", f"The field {name!r} may hold at most {max_bytes:,} bytes.")
        return value

    def name(self, name: str) -> str:
        """Give a word or a title as the wiki spells it: in NFC, with single spaces for spaces and underscores."""
        value = " ".join(unicodedata.normalize("NFC", self.text(name, MAX_NAME_BYTES)).replace("_", " ").split())
        if not value:
            raise _invalid(name, "more than spaces")
        return value

    def strings(self, name: str) -> list[str] | None:
        """Give an optional list of a few strings."""
        values = self._values.get(name)
        if values is None:
            return None
        if not isinstance(values, list) or len(values) > MAX_LIST:
            raise _invalid(name, f"a list of at most {MAX_LIST} strings")
        return [Fields({name: value}).text(name, SMALL_BODY) for value in values]

    def number(self, name: str, least: int) -> int:
        """Give a whole number that SQLite can hold."""
        value = self._values.get(name)
        if type(value) is not int or not least <= value < 1 << 63:
            raise _invalid(name, f"a whole number from {least}")
        return value

    def flag(self, name: str) -> bool:
        """Give a boolean, which is false unless given."""
        value = self._values.get(name, False)
        if not isinstance(value, bool):
            raise _invalid(name, "true or false")
        return value

    def choice(self, name: str, *choices: str) -> str:
        """Give one of some strings."""
        value = self._values.get(name)
        if value not in choices:
            raise _invalid(name, " or ".join(map(repr, choices)))
        return str(value)

    def installation(self) -> str:
        """Give the random id of an installation of the add-on."""
        value = self.text("installation")
        if not _INSTALLATION.fullmatch(value):
            raise _invalid("installation", "8 to 64 letters, digits or hyphens, such as a UUID")
        return value


def _invalid(name: str, expected: str) -> ApiError:
    return ApiError("bad_request", f"The field {name!r} must be {expected}.")
