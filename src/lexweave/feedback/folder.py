"""Contributors' edits and votes: the one thing in an output folder that cannot be rebuilt."""

from collections.abc import Container
from pathlib import Path
from typing import TYPE_CHECKING

from lexweave.feedback.contributors import Contributor, identify
from lexweave.feedback.database import Database
from lexweave.feedback.edits import Edits, Pair
from lexweave.feedback.votes import Votes

if TYPE_CHECKING:
    from lexweave.wiktionary.dump import Revision


class Feedback:
    """The feedback of one output folder. Reading creates nothing, and what is written is on disk on return."""

    def __init__(self, data: Path) -> None:
        self._database = Database(data / "feedback.sqlite")
        self._key_file = data / "feedback.key"
        self.edits = Edits(self._database)
        self.votes = Votes(self._database)

    def contributor(self, installation: str, address: str) -> Contributor:
        """Give the pseudonyms of an installation of the add-on at a network address."""
        return identify(installation, address, self._key_file)

    def revisions(self) -> list[Revision]:
        """Give the newest verified revision of each edited page, by title."""
        from lexweave.wiktionary.dump import Revision  # a look-up should not pay for importing the dump reader

        rows = self._database.select("SELECT title, 0, revision, timestamp, text FROM pages ORDER BY title")
        return [Revision(*row) for row in rows]

    def rejected(self) -> set[Pair]:
        """Give the candidates that enough contributors have rejected."""
        return set(self._database.select("SELECT word, pos, candidate FROM rejected"))

    def hidden(self, word: str, settled: Container[int] = ()) -> set[tuple[str, str]]:
        """Give the part of speech and spelling of each candidate of a word that is rejected, or is now a synonym.

        Args:
            word: the word that candidates are suggested for.
            settled: the generation's "edited_revisions". It knows those edits, or a later state of their pages.
        """
        rows = self._database.select(
            """SELECT pos, candidate, NULL FROM rejected WHERE word = ?1
            UNION ALL SELECT pos, synonym, revision FROM listed JOIN pages USING (title) WHERE word = ?1
            UNION ALL SELECT pos, word, revision FROM listed JOIN pages USING (title) WHERE synonym = ?1""",
            (word,),
        )
        return {(pos, other) for pos, other, revision in rows if revision is None or revision not in settled}
