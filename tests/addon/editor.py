"""What an editor does and sees in a browser."""

import json
from urllib.parse import quote

from tests.addon.mediawiki import PASSWORD
from tests.addon.waiting import eventually


class Editor:
    def __init__(self, browser, wiki, screenshots):
        self.browser, self.wiki, self._screenshots = browser, wiki, screenshots

    def values(self, selector, attribute="textContent"):
        return self.browser.evaluate(f"[...document.querySelectorAll({json.dumps(selector)})].map(e => e.{attribute})")

    def sees(self, selector):
        """Wait for an element, and give its text."""
        try:
            return eventually(lambda: self.values(selector), ignoring=self.browser.passing_errors)[0]
        except AssertionError:
            raise AssertionError(f"no {selector}; the add-on says {self.values('.lw-root')}") from None

    def photograph(self, name):
        self.browser.screenshot(self._screenshots / f"{name}.png")

    def open(self, title):
        self.browser.open(f"{self.wiki.url}/index.php?title={quote(title)}")

    def log_in(self):
        self.open("Special:UserLogin")
        if not self.values("#pt-logout"):
            self.browser.fill("#wpName1", "Editor")
            self.browser.fill("#wpPassword1", PASSWORD)
            self.browser.click("#wpLoginAttempt")
            self.sees("#pt-logout")

    def visit(self, title):
        self.open(title)
        self.sees(".lw-panel")

    def candidates(self, entry=0):
        return self.values(f'[data-entry="{entry}"] .lw-candidates li:not(.lw-rejected)', "dataset.word")

    def synonyms(self, entry=0):
        return self.values(f'[data-entry="{entry}"] .lw-synonyms li', "dataset.word")

    def press(self, control, word):
        """Press "add", "remove", "reject" or "undo" beside a word."""
        self.browser.click(f'[data-word="{word}"] .lw-{control}')

    def type_synonym(self, word, entry=0):
        self.browser.fill(f'[data-entry="{entry}"] .lw-free input', word)
        self.browser.click(f'[data-entry="{entry}"] .lw-free button')

    def told(self, state):
        """Wait for the dialog to reach a state, and give its message."""
        return self.sees(f'.lw-dialog[data-state="{state}"] .lw-message')

    def propose(self, title, word):
        self.visit(title)
        self.type_synonym(word)
        self.told("ready")

    def choose(self, selector):
        self.told("ready")
        self.browser.click(f".lw-dialog {selector}")

    def diff(self, state="ready"):
        """Give the lines that would go, and those that would come."""
        self.told(state)
        return self.values(".lw-diff del"), self.values(".lw-diff ins")

    def confirm(self):
        self.browser.click(".lw-confirm")

    def can_confirm(self):
        return not self.values(".lw-confirm", "disabled")[0]

    def publish(self):
        """Confirm, and wait for the page to come back changed."""
        self.confirm()
        return self.sees(".lw-saved")
