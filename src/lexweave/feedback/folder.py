"""Contributors' edits and votes: the one thing in an output folder that cannot be rebuilt."""

from collections.abc import Container
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from lexweave.feedback.contributors import Contributor, identify
from lexweave.feedback.database import Database
from lexweave.feedback.edits import Edits, Pair
from lexweave.feedback.policy import edition_of
from lexweave.feedback.votes import Votes
from lexweave.files import AnyPath

if TYPE_CHECKING:
    from lexweave.wiktionary.dump import Revision


class Feedback:
    """The feedback of one output folder. Reading creates nothing, and what is written is on disk on return.

    Every use raises `PublicationError` if a file is damaged, or is missing from a folder that has had it.
    """

    def __init__(self, data: AnyPath, wait_seconds: float = 30) -> None:
        self._database = Database(Path(data), wait_seconds)
        self.edits = Edits(self._database)
        self.votes = Votes(self._database)

    def of(self, lexicon: str) -> LexiconFeedback:
        """Give what bears on one lexicon, named as in "fr" or "en:it"."""
        return LexiconFeedback(self._database, lexicon)

    def lexicons(self) -> set[str]:
        """Name the lexicons that have feedback. An edition's own name is there if any of its pages was edited."""
        query = "SELECT lexicon FROM votes UNION SELECT lexicon FROM changes UNION SELECT edition FROM pages"
        return {name for (name,) in self._database.select(query)}

    def contributor(self, installation: str, address: str) -> Contributor:
        """Give the pseudonyms of an installation of the add-on at a network address."""
        return identify(installation, address, self._database.key())

    def check(self) -> None:
        """Read the files through, before work that would be wasted or wrong without them."""
        self._database.check()

    def migrate(self, lexicon: str) -> None:
        """Put what a file of format 1 holds under a lexicon's name, in one transaction. Leave any other alone."""
        self._database.migrate(lexicon)

    def reset(self) -> list[Path]:
        """Start afresh without the files that are lost. Give the names under which damaged ones are kept."""
        return self._database.reset()


@dataclass(frozen=True)
class LexiconFeedback:
    """What a build, a refresh or a look-up of one lexicon has to take into account."""

    _database: Database
    name: str

    def revisions(self) -> list[Revision]:
        """Give the newest verified revision of each edited page of the lexicon's edition, by title.

        A page that the wiki has deleted has no text and a negative id. A page can return to an earlier revision, and
        then has the time at which that was seen.
        """
        from lexweave.wiktionary.dump import Revision  # a look-up should not pay for importing the dump reader

        query = "SELECT title, 0, revision, timestamp, text FROM pages WHERE edition = ? ORDER BY title"
        return [Revision(*row) for row in self._database.select(query, (edition_of(self.name),))]

    def rejected(self) -> set[Pair]:
        """Give the candidates that enough contributors have voted against, or that an editor has removed."""
        return set(self._database.select("SELECT word, pos, candidate FROM rejected WHERE lexicon = ?", (self.name,)))

    def hidden(self, word: str, settled: Container[int] = ()) -> set[tuple[str, str]]:
        """Give the part of speech and spelling of each candidate of a word that is rejected, or is now a synonym.

        Args:
            word: the word that candidates are suggested for.
            settled: the lexicon's edited revisions. It knows those edits, or a later state of their pages.
        """
        rows = self._database.select(
            """SELECT pos, candidate, NULL FROM rejected WHERE lexicon = ?1 AND word = ?2
            UNION ALL SELECT pos, synonym, revision FROM listed JOIN pages USING (edition, title)
                WHERE lexicon = ?1 AND word = ?2
            UNION ALL SELECT pos, word, revision FROM listed JOIN pages USING (edition, title)
                WHERE lexicon = ?1 AND synonym = ?2""",
            (self.name, word),
        )
        return {(pos, other) for pos, other, revision in rows if revision is None or revision not in settled}
