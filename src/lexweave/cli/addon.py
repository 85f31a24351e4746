"""The `addon` command."""

from pathlib import Path
from typing import Annotated

import typer

from lexweave.cli.options import DEFAULT_FOLDER
from lexweave.errors import InputError

_SERVER = "An edition's Lexweave server, until the user sets another. Repeat it.  [default: http://127.0.0.1:8000]"
_WIKI = "Run on this wiki instead of Wiktionary. Repeat it for each edition."


def addon(
    out: Annotated[Path, typer.Option(metavar="DIR", help="Where to write the add-on.")] = DEFAULT_FOLDER,
    server: Annotated[list[str] | None, typer.Option(metavar="EDITION=URL", help=_SERVER)] = None,
    wiki: Annotated[list[str] | None, typer.Option(metavar="EDITION=URL", help=_WIKI)] = None,
) -> None:
    """Pack the browser add-on for Firefox and Chromium."""
    from lexweave.addon.packing import pack

    folder, archive = pack(out, _by_edition(wiki or []), _by_edition(server or []))
    typer.echo(f"{folder}\n{archive}")
    typer.echo(
        "Chromium: in chrome://extensions turn on Developer mode, press Load unpacked and choose the folder.\n"
        "Firefox: in about:debugging#/runtime/this-firefox press Load Temporary Add-on and choose the archive.",
        err=True,
    )


def _by_edition(options: list[str]) -> dict[str, str]:
    addresses: dict[str, str] = {}
    for option in options:
        edition, equals, address = option.partition("=")
        if not equals or edition in addresses:
            raise InputError(f"Name each edition once, as in en=https://example.org, not {option!r}.")
        addresses[edition] = address
    return addresses
