"""Commands that start without Pydantic, which Typer imports to check any value: a third of a look-up's time."""

from functools import partial
from pathlib import Path
from typing import Any

from typer.core import TyperGroup

from lexweave.cli.options import Command


class QuickGroup(TyperGroup):
    """The program's own level, whose only option is `--help`."""

    def get_params(self, ctx: Any) -> list[Any]:
        return _quickened(super().get_params(ctx))


class QuickCommand(Command):
    """For a command that takes only text, paths, choices and flags. What is wrong is left to Typer to report."""

    def get_params(self, ctx: Any) -> list[Any]:
        return _quickened(super().get_params(ctx))


def _quickened(parameters: list[Any]) -> list[Any]:
    for parameter in parameters:
        parameter.process_value = partial(_process, parameter)
    return parameters


def _process(parameter: Any, context: Any, value: Any) -> Any:
    kind = parameter.type_descriptor
    if not value and value != "" and not parameter.required:
        return value
    if not value or parameter.callback or (kind.is_choice and value not in kind.choices):
        return type(parameter).process_value(parameter, context, value)
    if kind.is_choice:
        return kind.choices[kind.choices.index(value)]
    return Path(value) if kind.is_path else list(value) if isinstance(value, tuple) else value
