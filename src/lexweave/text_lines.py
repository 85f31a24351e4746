"""The lines of a file of labels or synonyms, plain or packed."""

import unicodedata
from collections.abc import Callable
from pathlib import Path

from lexweave.compressed import unpack
from lexweave.errors import InputError

MAX_BYTES = 200_000_000


def read_lines(path: Path, encoding_of: Callable[[bytes], str] = lambda _: "UTF-8") -> list[str]:
    """Read a file in the wiki's Unicode form, NFC. `encoding_of` is for formats that declare their encoding."""
    with unpack(path) as stream:
        data = stream.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise InputError(f"{path} holds more than {MAX_BYTES // 10**6} MB, the limit for such a file.")
    encoding = encoding_of(data)
    try:
        text = data.decode(encoding).removeprefix("\ufeff")
    except (UnicodeError, LookupError) as error:
        raise InputError(f"{path} is not {encoding} text: save it as UTF-8.") from error
    return unicodedata.normalize("NFC", text).splitlines()
