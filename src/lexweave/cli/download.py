"""The `download` command."""

import shlex
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

_WIKIMEDIA = "https://dumps.wikimedia.org"


def download(
    edition: Annotated[str, Argument(metavar="EDITION", help="Which Wiktionary: en, fr or de.")],
    out: Annotated[Path, Option(metavar="DIR", help="Where the export's folder is made.")] = Path("downloads"),
    mirror: Annotated[str, Option(metavar="URL", help="The server that holds the exports.")] = _WIKIMEDIA,
    contact: Annotated[
        str, Option(metavar="ADDRESS", envvar="LEXWEAVE_CONTACT", help="Your e-mail or web address, for the server.")
    ] = "",
) -> None:
    """Fetch and verify the newest complete dump, and print its folder. Run it again to resume."""
    from rich.console import Console
    from rich.progress import DownloadColumn, Progress, TaskID, TransferSpeedColumn

    from lexweave.wiktionary import download as exports

    console = Console(stderr=True)
    bars = Progress(*Progress.get_default_columns(), DownloadColumn(), TransferSpeedColumn(), console=console)
    tasks: dict[str, TaskID] = {}

    def show(name: str, done: int, size: int | None) -> None:
        if name not in tasks:
            if not tasks and not contact and mirror == _WIKIMEDIA:
                typer.echo("Wikimedia asks who is downloading, and may slow others down: give --contact.", err=True)
            if console.is_terminal:
                bars.start()
            else:
                typer.echo(f"Fetching {name}", err=True)
            tasks[name] = bars.add_task(name)
        bars.update(tasks[name], completed=done, total=size)

    try:
        folder = exports.download(edition, out, mirror, contact, show)
    finally:
        if bars.live.is_started:
            bars.stop()
    typer.echo(f"Every part is verified. Next: lexweave build {shlex.quote(str(folder))}", err=True)
    typer.echo(folder)
