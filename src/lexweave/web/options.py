"""What an operator can choose about a server."""

from dataclasses import dataclass, field

from lexweave.errors import InputError
from lexweave.web.api.options import ApiOptions


@dataclass(frozen=True)
class Limits:
    """What one SPARQL query may use, and how many queries there may be."""

    seconds: float = 30
    memory_mb: int = 1024
    result_mb: int = 64
    #: Long queries that run at once. Look-ups do not count: they have processes of their own.
    long_queries: int = 4
    #: Look-ups that may wait for their turn before the server reports overload. Slower queries get a part of it.
    queue: int = 256

    def __post_init__(self) -> None:
        for name, value in vars(self).items():
            if not 0 < value < float("inf"):
                raise InputError(f"The limit on {name.replace('_', ' ')} must be a number above zero, not {value}.")


@dataclass(frozen=True)
class ServerOptions:
    """The options of `lexweave serve` that the application needs."""

    limits: Limits = field(default_factory=Limits)
    api: ApiOptions = field(default_factory=ApiOptions)
