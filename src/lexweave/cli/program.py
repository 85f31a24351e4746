"""The commands and their help. Each module holds some commands, and imports what does the work only when one runs."""

from collections.abc import Callable

import typer

from lexweave.cli import addon, building, download, evaluate, export, feedback, options, query, serve, show

app = typer.Typer(
    help="Turn a Wiktionary dump into OntoLex linked data, with synonym candidates and sense links.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
)
command: Callable[..., None]
for command in (building.demo, building.build, building.extract, building.enrich, building.refresh, building.remove):
    app.command()(command)
app.command(context_settings={"ignore_unknown_options": True})(show.show)  # "-ism" is a word
for command in (download.download, query.query, export.export, serve.serve, addon.addon):
    app.command()(command)
app.add_typer(evaluate.app, name="evaluate")
app.add_typer(feedback.app, name="feedback")
for group in (app, evaluate.app, feedback.app):
    for info in group.registered_commands:
        info.cls = options.Command
