"""The `download` command."""

import shlex
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

_WIKIMEDIA = "https://dumps.wikimedia.org"
_KAIKKI = "https://kaikki.org"


def download(
    edition: Annotated[str, Argument(metavar="EDITION", help="Which Wiktionary, such as en, fr or pl.")],
    out: Annotated[Path, Option(metavar="DIR", help="Where the download's folder is made.")] = Path("downloads"),
    jsonl: Annotated[
        bool, Option("--jsonl", help="Fetch wiktextract's file, as for any edition whose dump Lexweave cannot read.")
    ] = False,
    mirror: Annotated[
        str, Option(metavar="URL", help="The server to ask.", show_default="dumps.wikimedia.org, or kaikki.org")
    ] = "",
    contact: Annotated[
        str, Option(metavar="ADDRESS", envvar="LEXWEAVE_CONTACT", help="Your e-mail or web address, for the server.")
    ] = "",
) -> None:
    """Fetch and verify the newest dump or wiktextract file, and print its folder. Run it again to resume."""
    from rich.console import Console
    from rich.progress import DownloadColumn, Progress, TaskID, TransferSpeedColumn

    from lexweave.fetching import connect
    from lexweave.wiktextract.download import download_jsonl
    from lexweave.wiktextract.editions import checked_edition
    from lexweave.wiktionary.download import download_dump
    from lexweave.wiktionary.editions import EDITIONS

    edition = checked_edition(edition)
    fetch, usual = (download_dump, _WIKIMEDIA) if edition in EDITIONS and not jsonl else (download_jsonl, _KAIKKI)
    mirror = mirror or usual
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
        with connect(contact, show) as fetcher:
            folder = fetch(fetcher, edition, out, mirror)
    finally:
        if bars.live.is_started:
            bars.stop()
    typer.echo(f"Every file is verified. Next: lexweave build {shlex.quote(str(folder))}", err=True)
    typer.echo(folder)
