"""Chromium and Firefox with the add-on installed, behind the same few methods. Neither can look up any host."""

import os
import shutil
from contextlib import contextmanager

from tests.addon.waiting import PATIENCE, eventually, need

CHROMIUM_FLAGS = [
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
FIREFOX_PREFERENCES = {
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "intl.locale.requested": "en-US",
    "app.update.enabled": False,
    "app.normandy.enabled": False,
    "toolkit.telemetry.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "extensions.update.enabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "dom.push.connection.enabled": False,
}


class Chromium:
    def __init__(self, context):
        self.context, self.page = context, context.pages[0]

    @classmethod
    @contextmanager
    def start(cls, packed, profile):
        from playwright.sync_api import sync_playwright

        program = need(shutil.which("chromium"), "chromium on the PATH")
        flags = [f"--load-extension={packed.folder}", f"--disable-extensions-except={packed.folder}", *CHROMIUM_FLAGS]
        with sync_playwright() as playwright:
            context = playwright.chromium.launch_persistent_context(
                profile,
                executable_path=program,
                args=flags,
                viewport={"width": 1280, "height": 800},
                env=os.environ | {"LANGUAGE": "en_US"},
                timeout=1000 * PATIENCE,
            )
            context.set_default_timeout(1000 * PATIENCE)
            if not context.service_workers:
                context.wait_for_event("serviceworker")
            yield cls(context)
            context.close()

    @property
    def passing_errors(self):
        """What is raised while one page gives way to the next."""
        from playwright.sync_api import Error

        return Error

    def open(self, url):
        self.page.goto(url)

    def evaluate(self, expression):
        return self.page.evaluate(expression)

    def click(self, selector):
        self.page.click(selector)

    def fill(self, selector, text):
        self.page.fill(selector, text)

    def press_escape(self):
        self.page.keyboard.press("Escape")

    def screenshot(self, path):
        self.page.screenshot(path=path)

    def forget_logins(self):
        self.context.clear_cookies()

    @contextmanager
    def new_tab(self, opener):
        """Act in the tab that a click opens."""
        first = self.page
        with self.context.expect_page() as opened:
            self.click(opener)
        self.page = opened.value
        try:
            yield
        finally:
            self.page.close()
            self.page = first


class Firefox:
    def __init__(self, driver):
        self.driver = driver

    @classmethod
    @contextmanager
    def start(cls, packed, profile):
        from selenium.webdriver import Firefox, FirefoxOptions, FirefoxService

        options = FirefoxOptions()
        options.binary_location = need(shutil.which("firefox-esr") or shutil.which("firefox"), "Firefox on the PATH")
        options.add_argument("-headless")
        for name, value in FIREFOX_PREFERENCES.items():
            options.set_preference(name, value)
        service = FirefoxService(
            need(shutil.which("geckodriver"), "geckodriver on the PATH"),
            service_args=["--profile-root", str(profile)],
            env=os.environ | {"MOZ_REMOTE_SETTINGS_DEVTOOLS": "1"},
        )
        with Firefox(options, service) as driver:
            driver.set_window_size(1280, 900)
            driver.install_addon(str(packed.archive), temporary=True)
            yield cls(driver)

    @property
    def passing_errors(self):
        from selenium.common import WebDriverException

        return WebDriverException

    def open(self, url):
        self.driver.get(url)

    def evaluate(self, expression):
        return self.driver.execute_script(f"return {expression}")

    def _find(self, selector):
        def usable():
            found = self.driver.find_element("css selector", selector)
            return found.is_enabled() and found.is_displayed() and found

        return eventually(usable, ignoring=self.passing_errors)

    def click(self, selector):
        self._find(selector).click()

    def fill(self, selector, text):
        field = self._find(selector)
        field.clear()
        field.send_keys(text)

    def press_escape(self):
        from selenium.webdriver import ActionChains, Keys

        ActionChains(self.driver).send_keys(Keys.ESCAPE).perform()

    def screenshot(self, path):
        self.driver.save_screenshot(path)

    def forget_logins(self):
        self.driver.delete_all_cookies()

    @contextmanager
    def new_tab(self, opener):
        first, known = self.driver.current_window_handle, set(self.driver.window_handles)
        self.click(opener)
        self.driver.switch_to.window(eventually(lambda: set(self.driver.window_handles) - known).pop())
        try:
            yield
        finally:
            self.driver.close()
            self.driver.switch_to.window(first)
