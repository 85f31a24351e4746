"""The `serve` command."""

from typing import Annotated

import typer
from typer import Option

from lexweave.cli.options import DEFAULT_FOLDER, Data
from lexweave.web.api.options import ApiOptions
from lexweave.web.options import Limits, ServerOptions

_LOOPBACK = ["127.0.0.1", "::1"]


def serve(
    data: Data = DEFAULT_FOLDER,
    host: Annotated[str, Option(metavar="ADDRESS", help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, Option(metavar="N", min=0, max=65535, help="The port; 0 picks a free one.")] = 8000,
    timeout: Annotated[float, Option(metavar="SECONDS", help="The time limit of a query.")] = Limits.seconds,
    max_memory: Annotated[int, Option(metavar="MB", help="The memory limit of a query.")] = Limits.memory_mb,
    max_result: Annotated[int, Option(metavar="MB", help="The size limit of a result.")] = Limits.result_mb,
    long_queries: Annotated[
        int, Option(metavar="N", help="How many long queries run at once; one client gets half.")
    ] = Limits.long_queries,
    queue: Annotated[int, Option(metavar="N", help="How many look-ups may wait before some get 503.")] = Limits.queue,
    trusted_proxy: Annotated[
        list[str] | None,
        Option(metavar="ADDRESS", help="A proxy or network whose X-Forwarded-For is believed.  [default: loopback]"),
    ] = None,
    wiki_api: Annotated[
        list[str] | None,
        Option(metavar="[EDITION=]URL", help="The api.php that edits are checked against.  [default: the dump's wiki]"),
    ] = None,
    contact: Annotated[
        str, Option(metavar="ADDRESS", envvar="LEXWEAVE_CONTACT", help="Your e-mail or web address, for the wikis.")
    ] = "",
    reject_threshold: Annotated[
        int | None,
        Option(metavar="N", help="Set how many contributors reject a candidate.  [default: the folder's, or 3]"),
    ] = None,
    refresh_after: Annotated[
        int, Option(metavar="N", help="Refresh the publication after so many edits; 0 never does.")
    ] = ApiOptions.refresh_after,
) -> None:
    """Serve the SPARQL endpoint, the dumps, the pages and the add-on's API."""
    from lexweave.web.app import create_app
    from lexweave.web.server import allow_more_files, run

    def announce(address: str) -> None:
        typer.echo(f"Serving {data} at {address} (SPARQL at {address}sparql). Stop with Ctrl-C.", err=True)

    api = ApiOptions(wiki_api or (), reject_threshold, refresh_after, contact)
    options = ServerOptions(Limits(timeout, max_memory, max_result, long_queries, queue), api)
    allow_more_files()
    run(create_app(data, options), host, port, trusted_proxy or _LOOPBACK, announce)
