"""What a reader skipped, and why."""

from bisect import insort
from collections import Counter
from dataclasses import dataclass, field

EXAMPLES = 5  # titles, and causes, kept for each code
COMMONEST = 50  # templates in each list of a report
_MAX_NAME = 80
_MAX_CAUSE = 200


@dataclass(slots=True)
class Diagnostics:
    """Counted warnings and templates. The report does not depend on the order of pages or merges."""

    counts: Counter[str] = field(default_factory=Counter)
    titles: dict[str, list[str]] = field(default_factory=dict)
    causes: dict[str, list[str]] = field(default_factory=dict)
    templates: Counter[str] = field(default_factory=Counter)
    unused_text: Counter[str] = field(default_factory=Counter)
    empty_items: Counter[str] = field(default_factory=Counter)

    def warn(self, code: str, title: str, cause: str = "") -> None:
        """Count one warning about a page, perhaps with its cause, such as the text of an exception."""
        self.counts[code] += 1
        _remember(self.titles, code, title)
        if cause:
            _remember(self.causes, code, cause[:_MAX_CAUSE])

    def unhandled(self, template: str) -> None:
        """Count one call of a template that the edition has no rule for."""
        self.templates[template[:_MAX_NAME]] += 1

    def unused(self, template: str) -> None:
        """Count one call with text that its template's rule does not show."""
        self.unused_text[template[:_MAX_NAME]] += 1

    def empty_item(self, template: str = "") -> None:
        """Count one list item that gives no word, under its template if it has one."""
        self.empty_items[template[:_MAX_NAME] or "(no template)"] += 1

    def merge(self, other: Diagnostics) -> None:
        """Add what another reader found."""
        self.counts.update(other.counts)
        self.templates.update(other.templates)
        self.unused_text.update(other.unused_text)
        self.empty_items.update(other.empty_items)
        for ours, theirs in ((self.titles, other.titles), (self.causes, other.causes)):
            for code, examples in theirs.items():
                for example in examples:
                    _remember(ours, code, example)

    def as_report(self) -> dict[str, object]:
        """Give the `warnings`, `unhandled_templates`, `unused_text` and `empty_items` of report.json."""
        warnings = {code: {"count": self.counts[code], "titles": self.titles[code]} for code in sorted(self.counts)}
        for code, causes in self.causes.items():
            warnings[code]["causes"] = causes
        return {
            "warnings": warnings,
            "unhandled_templates": _commonest(self.templates),
            "unused_text": _commonest(self.unused_text),
            "empty_items": _commonest(self.empty_items),
        }


def _remember(kept: dict[str, list[str]], code: str, example: str) -> None:
    examples = kept.setdefault(code, [])
    if example not in examples:
        insort(examples, example)
        del examples[EXAMPLES:]


def _commonest(counts: Counter[str]) -> dict[str, int]:
    return dict(sorted(counts.items(), key=lambda item: (-item[1], item[0]))[:COMMONEST])
