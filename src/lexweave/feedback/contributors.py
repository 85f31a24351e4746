"""Telling contributors apart without knowing who they are."""

import hashlib
import hmac
import ipaddress
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from lexweave.feedback.policy import MAX_THRESHOLD

_PSEUDONYM_DIGITS = 16


class Contributor(NamedTuple):
    """The two pseudonyms that a vote is stored under."""

    installation: str
    network: str


def network_of(address: str) -> str:
    """Name the network of an address. An IPv6 subscriber may hold a whole /48, and change address within it at will."""
    try:
        parsed = ipaddress.ip_address(address)
    except ValueError:
        return ""
    if isinstance(parsed, ipaddress.IPv6Address):
        return str(parsed.ipv4_mapped or ipaddress.IPv6Network((int(parsed), 48), strict=False))
    return str(parsed)


def identify(installation: str, address: str, key: bytes) -> Contributor:
    """Make a contributor's pseudonyms.

    There are so few IPv4 addresses that a plain hash would give one away. So it is keyed, and the key is kept apart
    from the votes, readable only by its owner.
    """
    return Contributor(
        hashlib.sha256(installation.encode()).hexdigest()[:_PSEUDONYM_DIGITS],
        hmac.new(key, network_of(address).encode(), "sha256").hexdigest()[:_PSEUDONYM_DIGITS],
    )


def count_distinct(contributors: Iterable[Contributor]) -> int:
    """Count, up to `MAX_THRESHOLD`, the most contributors of whom no two share an installation or a network.

    This is a maximum matching of installations to networks, so it does not depend on the order of the votes.
    """
    networks = defaultdict(list)
    for installation, network in contributors:
        networks[installation].append(network)
    holders: dict[str, str] = {}

    def seat(installation: str, tried: set[str]) -> bool:
        for network in networks[installation]:
            if network not in tried:
                tried.add(network)
                if network not in holders or seat(holders[network], tried):
                    holders[network] = installation
                    return True
        return False

    for installation in networks:
        if seat(installation, set()) and len(holders) == MAX_THRESHOLD:
            break
    return len(holders)
