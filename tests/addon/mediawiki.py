"""A real MediaWiki on loopback, with SQLite and PHP's own web server."""

import os
import shutil
import sqlite3
import subprocess
import uuid
from contextlib import closing, contextmanager
from pathlib import Path

import httpx

from tests.addon.waiting import PATIENCE, eventually, need, reserved_port

HOME = Path(os.environ.get("MEDIAWIKI_HOME", "/usr/share/mediawiki"))
PASSWORD = "a password for a throwaway wiki"
SETTINGS = """
$wgCapitalLinks = false;
$wgUseInstantCommons = $wgPingback = $wgEnableEmail = false;
$wgJobRunRate = 0;
$wgLogos = [ '1x' => 'data:,' ];
$wgRateLimits = [];
$wgPasswordAttemptThrottle = false;
$wgPasswordDefault = 'B';
$wgMainCacheType = CACHE_DB;
$wgCacheDirectory = $wgTmpDirectory = __DIR__ . '/cache';
$wgUploadDirectory = __DIR__ . '/images';
$wgDBerrorLog = false;
$wgDebugLogGroups = [];
$wgExtraNamespaces[110] = 'Thesaurus';
$wgCSPHeader = [ 'useNonces' => false, 'default-src' => [ "'self'" ] ];  // as on Wikimedia: the page cannot call us
foreach ( glob( __DIR__ . '/extra-*.php' ) as $file ) require $file;
"""


@contextmanager
def running_wiki(folder, edition, pages):
    """Install a wiki, import the dump `pages`, and serve it."""
    need(shutil.which("php") and (HOME / "api.php").exists(), "PHP and MediaWiki (or MEDIAWIKI_HOME)")
    with reserved_port() as port, (folder / "php.log").open("wb") as log:
        wiki = Wiki(folder, f"http://127.0.0.1:{port}")
        wiki.install(edition, pages)
        command = ["php", "-d", "opcache.enable_cli=1", "-d", "max_execution_time=0", "-S", f"127.0.0.1:{port}"]
        with subprocess.Popen([*command, "-t", HOME], env=wiki.environment, stdout=log, stderr=log) as php, wiki.client:
            try:
                eventually(wiki.log_in, ignoring=httpx.TransportError)
                yield wiki
            finally:
                php.kill()


class Wiki:
    """Its administrator acts through the API. The browser's user is called Editor."""

    def __init__(self, folder, url):
        self.folder, self.url, self.api = folder, url, f"{url}/api.php"
        self.environment = os.environ | {"MW_CONFIG_FILE": str(folder / "LocalSettings.php")}
        self.client = httpx.Client(timeout=PATIENCE, trust_env=False)

    def maintain(self, script, *arguments):
        command = ["php", HOME / "maintenance" / f"{script}.php", *arguments]
        done = subprocess.run(command, env=self.environment, capture_output=True, check=False)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    def install(self, edition, pages):
        (self.folder / "cache").mkdir()
        database = ["--dbtype=sqlite", f"--dbpath={self.folder}/db", f"--dbname={edition}wiktionary"]
        site = [f"--confpath={self.folder}", f"--server={self.url}", "--scriptpath=", f"--lang={edition}"]
        self.maintain("install", *database, *site, "--skins=Vector", f"--pass={PASSWORD}", "Dictionary", "Admin")
        with (self.folder / "LocalSettings.php").open("a") as settings:
            settings.write(SETTINGS)
        self.maintain("importDump", "--no-updates", pages)
        self.maintain("createAndPromote", "Editor", PASSWORD)

    def dump(self, path):
        path.write_bytes(self.maintain("dumpBackup", "--current", "--quiet"))
        return path

    def configure(self, php):
        """Add settings, until `restoring` ends. Each file has a new name, which PHP cannot have cached."""
        (self.folder / f"extra-{uuid.uuid4().hex}.php").write_text(f"<?php {php}")

    def call(self, **parameters):
        answer = self.client.post(self.api, data={"format": "json", "formatversion": 2, **parameters}).json()
        assert "error" not in answer, answer
        return answer

    def log_in(self):
        token = self.call(action="query", meta="tokens", type="login")["query"]["tokens"]["logintoken"]
        login = {"username": "Admin", "password": PASSWORD, "logintoken": token, "loginreturnurl": self.url}
        assert self.call(action="clientlogin", **login)["clientlogin"]["status"] == "PASS"
        self.token = self.call(action="query", meta="tokens")["query"]["tokens"]["csrftoken"]
        return True

    def act(self, action, **parameters):
        return self.call(action=action, **parameters, token=self.token)[action]

    def edit(self, title, old, new):
        """Replace a piece of a page, and give the new revision's id."""
        text = self.newest(title)["content"]
        assert old in text
        return self.act("edit", title=title, text=text.replace(old, new, 1))["newrevid"]

    def restore_only(self, title, revision):
        """Undelete one revision of a page. The API can only choose by the second, which tests' edits often share."""
        with closing(sqlite3.connect(next((self.folder / "db").glob("*wiktionary.sqlite")))) as database, database:
            database.execute("DELETE FROM archive WHERE ar_title = ? AND ar_rev_id != ?", (title, revision))
        self.act("undelete", title=title)

    def newest(self, title):
        """Give the revid, user, comment and content of a page's newest revision."""
        answer = self.call(action="query", prop="revisions", titles=title, rvprop="ids|user|comment|content")
        return answer["query"]["pages"][0]["revisions"][0]

    @contextmanager
    def restoring(self, titles):
        """Put the settings, and the text of some pages, back afterwards."""
        before = {title: self.newest(title) for title in titles}
        yield self
        for extra in self.folder.glob("extra-*.php"):
            extra.unlink()
        for title, revision in before.items():
            self.act("edit", title=title, text=revision["content"])
