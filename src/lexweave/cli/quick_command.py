"""A command that starts without Pydantic, which Typer imports to check any value: a third of a look-up's time."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from lexweave.cli.options import Command


class QuickCommand(Command):
    """Takes text as it is, and `--data` as a path. Choices, and whatever is missing, are left to Typer."""

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        for parameter in self.params:
            vars(parameter)["process_value"] = partial(_process, parameter, parameter.process_value)


def _process(parameter: Any, check: Callable[[Any, Any], Any], context: Any, value: Any) -> Any:
    if not value and value != "" and not parameter.required:
        return value
    if not value or parameter.type_descriptor.is_choice:
        return check(context, value)
    return Path(value) if parameter.type_descriptor.is_path else list(value) if isinstance(value, tuple) else value
