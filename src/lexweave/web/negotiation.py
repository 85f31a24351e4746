"""Choosing a media type from an Accept header (RFC 9110, section 12.5.1)."""

from collections.abc import Iterable


def negotiate(accept: str, offers: Iterable[str]) -> str | None:
    """Give the offer that the client likes best, the earliest of equals, or None if it accepts none."""
    qualities = dict(_media_range(part) for part in (accept.strip() or "*/*").lower().split(","))

    def preference(offer: str) -> tuple[float, int]:
        for vagueness, pattern in enumerate((offer, offer.partition("/")[0] + "/*", "*/*")):
            if pattern in qualities:
                return qualities[pattern], -vagueness
        return 0, 0

    best = max(offers, key=preference)
    return best if preference(best)[0] > 0 else None


def preferences(accept: str) -> list[str]:
    """Give what a header such as Accept-Language accepts, the best first."""
    weighed = sorted(map(_media_range, accept.split(",")), key=lambda pair: -pair[1])
    return [name for name, quality in weighed if quality > 0]


def _media_range(text: str) -> tuple[str, float]:
    pattern, *parameters = (part.strip() for part in text.split(";"))
    try:
        return pattern, next((float(part[2:]) for part in parameters if part.startswith("q=")), 1)
    except ValueError:
        return pattern, 0
