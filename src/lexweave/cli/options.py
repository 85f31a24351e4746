"""The options that several commands share."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from lexweave.settings import LinkMethod, Measure, SynonymMethod, WalkGraph

DEFAULT_FOLDER = Path("build")

Data = Annotated[Path, Option(metavar="DIR", help="The output folder of a build.")]
Out = Annotated[Path, Option(metavar="DIR", help="The output folder.")]
Dumps = Annotated[list[Path], Argument(metavar="DUMP...", help="XML dumps (plain, .bz2 or .gz), or folders of them.")]
BaseIri = Annotated[str, Option(metavar="IRI", help="Where the result will be served; every IRI starts with it.")]
Language = Annotated[str | None, Option(metavar="CODE", help="The language of the entries, if not the main one.")]
Edition = Annotated[
    str | None, Option(metavar="CODE", help="Whose markup the files use (en, fr, de), if they do not say.")
]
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
Top = Annotated[int, Option("--top", "-k", metavar="K", help="At most this many candidates for a word.")]
Links = Annotated[LinkMethod, Option(help="How to choose target senses; `wikmss` is the 2016 paper's method.")]
SuggestTranslations = Annotated[bool, Option("--suggest-translations", help="Suggest missing translations too.")]
