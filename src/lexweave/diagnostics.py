"""What a reader skipped, and why."""

from bisect import insort
from collections import Counter
from dataclasses import dataclass, field

EXAMPLES = 5  # titles kept for each code
COMMONEST = 50  # unhandled templates in a report
_MAX_NAME = 80


@dataclass(slots=True)
class Diagnostics:
    """Counted warnings and unhandled templates. The report does not depend on the order of pages or merges."""

    counts: Counter[str] = field(default_factory=Counter)
    titles: dict[str, list[str]] = field(default_factory=dict)
    templates: Counter[str] = field(default_factory=Counter)

    def warn(self, code: str, title: str) -> None:
        """Count one warning about a page."""
        self.counts[code] += 1
        self._remember(code, title)

    def unhandled(self, template: str) -> None:
        """Count one call of a template that the edition has no rule for."""
        self.templates[template[:_MAX_NAME]] += 1

    def merge(self, other: Diagnostics) -> None:
        """Add what another reader found."""
        self.counts.update(other.counts)
        self.templates.update(other.templates)
        for code, titles in other.titles.items():
            for title in titles:
                self._remember(code, title)

    def as_report(self) -> dict[str, object]:
        """Give the `warnings` and `unhandled_templates` of report.json."""
        commonest = sorted(self.templates.items(), key=lambda item: (-item[1], item[0]))[:COMMONEST]
        warnings = {code: {"count": self.counts[code], "titles": self.titles[code]} for code in sorted(self.counts)}
        return {"warnings": warnings, "unhandled_templates": dict(commonest)}

    def _remember(self, code: str, title: str) -> None:
        titles = self.titles.setdefault(code, [])
        if title not in titles:
            insort(titles, title)
            del titles[EXAMPLES:]
