"""The exception family. Every message is one line that tells a user what is wrong and what to do."""


class LexweaveError(Exception):
    """A failure that is expected, and reported without a traceback."""


class InputError(LexweaveError):
    """A file, word, query or option that cannot be used."""


class DumpError(InputError):
    """A file that is not a whole dump of a supported wiki."""


class EditRefusedError(InputError):
    """An edit that cannot be made safely."""


class PublicationError(LexweaveError):
    """An output folder that is missing, busy, damaged or of another format version."""


class NetworkError(LexweaveError):
    """A server that cannot be reached, or that answers with something unusable."""
