"""The command line."""

import gc
import os
import sys
from collections.abc import Callable
from io import TextIOWrapper
from typing import cast

from lexweave.cli.plain_call import plain_call
from lexweave.errors import LexweaveError


def __getattr__(name: str) -> object:
    if name != "app":
        raise AttributeError(f"module 'lexweave.cli' has no attribute {name!r}")
    from lexweave.cli.program import app

    return app


def main() -> None:
    """Run a command, and report an expected failure in one line."""
    cast("TextIOWrapper", sys.stdout).reconfigure(encoding="utf-8", errors="replace")  # words are in any script
    try:
        if call := plain_call(sys.argv[1:]):
            _run_briefly(call)
        else:
            from lexweave.cli.program import app

            app()
    except (LexweaveError, OSError) as error:
        sys.exit(f"lexweave: {error}")
    finally:
        gc.freeze()  # or Python would search all that is left for cycles before it ends


def _run_briefly(call: Callable[[], None]) -> None:
    """Run a look-up, which leaves no cycles worth collecting, and end it as Typer would."""
    gc.disable()
    try:
        call()
        sys.stdout.flush()
    except KeyboardInterrupt:
        sys.exit(130)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # Python flushes once more as it ends
        sys.exit(1)
