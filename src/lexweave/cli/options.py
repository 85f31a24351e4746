"""The options that several commands share."""

from collections import Counter
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option
from typer.core import TyperCommand

from lexweave.cli.plain_call import DEFAULT_FOLDER as DEFAULT_FOLDER
from lexweave.errors import InputError
from lexweave.settings import LinkMethod, Measure, SynonymMethod, WalkGraph


class Command(TyperCommand):
    """A command that refuses an option given twice, of which the parser would silently keep the last value."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        _, _, given = self.make_parser(ctx).parse_args(list(args))
        for parameter, count in Counter(given).items():
            if (
                count > 1
                and not parameter.multiple
                and (parameter.secondary_opts or not getattr(parameter, "is_flag", 0))
            ):
                raise InputError(f"{parameter.opts[0]} is given {count} times: give it once.")
        return super().parse_args(ctx, args)


Data = Annotated[Path, Option(metavar="DIR", help="The output folder of a build.")]
Out = Annotated[Path, Option(metavar="DIR", help="The output folder.")]
Inputs = Annotated[
    list[Path],
    Argument(metavar="INPUT...", help="XML dumps or wiktextract's JSONL, plain or packed, or folders of them."),
]
BaseIri = Annotated[
    str | None,
    Option(metavar="IRI", help="Where the result will be served; every IRI starts with it.  [default: the folder's]"),
]
Languages = Annotated[
    list[str] | None,
    Option(
        "--language", metavar="CODE", help="The language of the entries, or `all`. Repeat it.  [default: the edition's]"
    ),
]
Language = Annotated[str | None, Option(metavar="CODE", help="The language of the entries, if not the commonest.")]
Replace = Annotated[
    bool, Option("--replace", help="Go ahead although the input is older, or much smaller, than what is published.")
]
Edition = Annotated[str | None, Option(metavar="CODE", help="The files' edition (en, fr, de...), if they do not say.")]
AsOf = Annotated[str | None, Option(metavar="DATE", help="Take each page as it was at the end of this day (UTC).")]
Jobs = Annotated[int | None, Option(metavar="N", help="How many processes to use.  [default: one for each core]")]
Scheduler = Annotated[str | None, Option(metavar="ADDRESS", help="Run the tasks on this Dask cluster.")]

Synonyms = Annotated[
    SynonymMethod | None,
    Option(help="How to find candidates; `walk` is the 2010 paper's method.  [default: ranked, unless a walk is set]"),
]
Graph = Annotated[WalkGraph | None, Option(help="The graph to walk on.  [default: synonyms+translations]")]
WalkMeasure = Annotated[Measure | None, Option("--measure", help="The walk's measure.  [default: simple]")]
Steps = Annotated[int | None, Option("--steps", "-t", metavar="T", help="The walk's even length.  [default: 2]")]
Top = Annotated[
    int | None, Option("--top", "-k", metavar="K", help="At most this many candidates for a word.  [default: 10]")
]
Links = Annotated[
    LinkMethod | None,
    Option(help="How to choose target senses; `wikmss` is the 2016 paper's method.  [default: weighted]"),
]
SuggestTranslations = Annotated[
    bool | None, Option("--suggest-translations/--no-suggest-translations", help="Suggest missing translations too.")
]
MinConfidence = Annotated[
    str | None,
    Option(
        metavar="P",
        help="Publish candidates from this confidence; 0 gives the full lists, and `default` the method's floor.",
    ),
]
Candidates = Annotated[
    Path | None,
    Option(metavar="FILE", help="Another resource's suggestions, as `evaluate` reads them; `none` drops them."),
]
